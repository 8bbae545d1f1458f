// Taking a file from the player.

/**
 * Takes a file that is dropped anywhere on the page, or chosen with its button.
 * @param {(file: File) => void} take
 * @returns {void}
 */
export function onFile(take) {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("file"));
  document.getElementById("choose")?.addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) take(picker.files[0]);
    picker.value = "";
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  const drop = (/** @type {DragEvent} */ event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    take(file);
  };
  window.addEventListener("drop", drop, { capture: true });
}
