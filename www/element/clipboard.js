/**
 * Tells whether the text reached the clipboard.
 * @param {string} text
 * @param {ParentNode} root where a box shows the same text
 */
export async function copy(text, root) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Plain http and other sites' frames have no Clipboard API, but can copy a selection.
    const box = [...root.querySelectorAll("textarea")].find(({ value }) => value === text);
    box?.select();
    return Boolean(box) && document.execCommand("copy");
  }
}
