/** More would overflow the stack as arguments. */
const PART_BYTES = 8_192;

export function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += PART_BYTES)
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + PART_BYTES));
  return btoa(text);
}

/** Takes either alphabet, and throws at what is not base64. */
export function fromBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const text = atob(encoded.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export const textOfBase64 = (encoded: string): string => new TextDecoder().decode(fromBase64(encoded));

/** The browser encodes it, off this thread. */
export function blobToBase64(blob: Blob): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*?,/, ''));
    reader.readAsDataURL(blob);
  });
}

export const decodeImage = async (data: string, type: string): Promise<ImageBitmap> =>
  createImageBitmap(await (await fetch(`data:${type};base64,${data}`)).blob());
