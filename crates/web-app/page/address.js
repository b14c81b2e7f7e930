// A share code also makes a link, when it follows the app's address and a #.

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

/** Returns the address at which others can open the app, unless the app is a file on this device. */
export function ownAddress() {
  return location.protocol.startsWith("http") ? location.origin + location.pathname : undefined;
}
