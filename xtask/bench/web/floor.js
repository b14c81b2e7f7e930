// The floor is the least that any page could do for a tap: it fills one square.

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 100vh; touch-action: none">
<div style="position: absolute; width: 22px; height: 22px"></div>
<script>
  const { style } = document.querySelector("div");
  addEventListener("touchend", ({ changedTouches: [{ clientX, clientY }] }) => {
    Object.assign(style, { left: clientX + "px", top: clientY + "px", background: "crimson" });
    noteChange({});
  });
</script>`;

export const FLOOR = `data:text/html,${encodeURIComponent(PAGE)}`;
