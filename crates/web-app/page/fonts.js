// Finding the system's fonts takes a while, and the page has nothing else to do while the worker loads.

const WEIGHTS = ["400", "600", "700"];
const LETTERS = "The quick brown fox jumps over 1234567890 lazy dogs.";

/** Lays out some text and takes it away again, before it can be seen. */
export function findFonts() {
  const samples = WEIGHTS.map((weight) => {
    const sample = Object.assign(document.createElement("p"), { textContent: LETTERS });
    sample.style.fontWeight = weight;
    return sample;
  });
  document.body.append(...samples);
  document.body.getBoundingClientRect();
  for (const sample of samples) sample.remove();
}
