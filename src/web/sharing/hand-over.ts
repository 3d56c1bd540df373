// Gives the player a text to take away: on the clipboard, or as a file.

import type { Told } from '../ui/outcome.tsx';

/** Puts text on the clipboard, and says whether that worked. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** A page served over plain HTTP, as on a home network, has no clipboard API. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.className = 'visually-hidden';
  field.readOnly = true;
  field.value = text;
  // Nothing outside an open modal dialog can be selected.
  (document.querySelector('dialog[open]') ?? document.body).append(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** For a text that the dialog also offers to save. */
export async function copyOrAdvise(text: string, done: string): Promise<Told> {
  if (await copyText(text)) return { text: done };
  return { text: 'The browser would not copy it. Save it instead.', failed: true };
}

/** Hands text to the browser as a download. */
export function saveText(filename: string, text: string, mimeType: string): Told {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: mimeType }));
  link.download = filename;
  link.click();
  // Safari reads the address only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return { text: `Look for ${filename} among your downloads.` };
}

/** Chrome shares no JSON file, so there the same text goes as a text file. */
function sheetFile(filename: string, text: string): File | undefined {
  const files = [
    new File([text], filename, { type: 'application/json' }),
    new File([text], `${filename}.txt`, { type: 'text/plain' }),
  ];
  return files.find((file) => navigator.canShare?.({ files: [file] }));
}

/** Whether the device has a share sheet that takes files. A download may not work in an app on the home screen. */
export function offersSheet(): boolean {
  return sheetFile('trial.json', '{}') !== undefined;
}

/** Hands JSON text to the share sheet as a file. Null if the player closed the sheet. */
export async function shareFile(filename: string, text: string): Promise<Told | null> {
  try {
    const file = sheetFile(filename, text);
    await navigator.share({ files: file && [file] });
    return { text: `${file?.name ?? filename} was handed to the app that you chose.` };
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return null;
    return { text: 'The browser would not share it. Save it instead.', failed: true };
  }
}
