// A share code is also a link: the app's address, a # and the code.

/** Takes the code out of the address, so that a reload does not deal its board again. */
export function takeCode() {
  const code = location.hash.slice(1);
  if (code === "") return null;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  try {
    return decodeURIComponent(code);
  } catch {
    // The application will say what is wrong with it.
    return code;
  }
}

/** Where others can open the app. A file on this device is no use to them. */
export function ownAddress() {
  return location.protocol.startsWith("http") ? location.origin + location.pathname : undefined;
}
