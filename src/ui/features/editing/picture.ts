import { LIMITS } from '../../../rules/limits.ts';
import { refuse, type Refusal } from '../../../rules/refusal.ts';

const MOST_FILE_BYTES = 30_000_000;
const SIDE_PX = 320;

/** The middle square of an image file, as a JPEG small enough for a sheet. */
export async function pictureFrom(file: File): Promise<string | Refusal> {
  if (file.size > MOST_FILE_BYTES)
    return refuse(`${file.name} is over ${MOST_FILE_BYTES / 1_000_000} MB. Choose a smaller picture.`);
  const image = await createImageBitmap(file).catch(() => undefined);
  if (!image) return refuse(`${file.name} isn’t a picture that this browser can read. Try a JPEG or a PNG.`);

  const canvas = Object.assign(document.createElement('canvas'), { width: SIDE_PX, height: SIDE_PX });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const side = Math.min(image.width, image.height);
  // A JPEG has no transparency, and would turn it black.
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, SIDE_PX, SIDE_PX);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, (image.width - side) / 2, (image.height - side) / 2, side, side, 0, 0, SIDE_PX, SIDE_PX);
  image.close();

  for (const quality of [0.85, 0.7, 0.55, 0.4, 0.25, 0.1, 0.02]) {
    const picture = canvas.toDataURL('image/jpeg', quality);
    if (picture.length <= LIMITS.picture) return picture;
  }
  return refuse(`${file.name} has too much fine detail to make small. Try another picture.`);
}
