// Tab indents the text in an editor, and Shift+Tab unindents it.

const INDENT = "    ";
const ONE_INDENT = /^( {1,4}|\t)/gm;
const START_OF_TEXT_ON_A_LINE = /^(?=.)/gm;

/**
 * Indents at the caret, or indents the lines that are selected. Selected text is never typed over.
 * @param {HTMLTextAreaElement} box
 */
export function indent(box) {
  if (box.selectionStart === box.selectionEnd) typeOverSelection(box, INDENT);
  else changeLines(box, (lines) => lines.replace(START_OF_TEXT_ON_A_LINE, INDENT));
}

/** @param {HTMLTextAreaElement} box */
export function unindent(box) {
  changeLines(box, (lines) => lines.replace(ONE_INDENT, ""));
}

/**
 * Changes the lines that the selection or the caret is on.
 * @type {(box: HTMLTextAreaElement, change: (lines: string) => string) => void}
 */
function changeLines(box, change) {
  const { value, selectionStart, selectionEnd } = box;
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const isCaret = selectionStart === selectionEnd;
  const end = isCaret ? `${value}\n`.indexOf("\n", selectionEnd) : selectionEnd;
  const before = value.slice(start, end);
  const after = change(before);
  if (after === before) return;

  box.setSelectionRange(start, end);
  typeOverSelection(box, after);
  const newEnd = Math.max(start, selectionEnd + after.length - before.length);
  box.setSelectionRange(isCaret ? newEnd : start, newEnd);
}

/** @type {(box: HTMLTextAreaElement, text: string) => void} */
function typeOverSelection(box, text) {
  // This old call is still the only one whose change Ctrl+Z can take back.
  if (document.execCommand("insertText", false, text)) return;
  box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}
