export const JPEG = 'image/jpeg';
export const JPEG_QUALITY = 80;

export function resizedJpeg(bitmap: ImageBitmap, width: number, height: number): Promise<Blob> {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  return canvas.convertToBlob({ type: JPEG, quality: JPEG_QUALITY / 100 });
}
