/** Every visitor fetches the icon with the settings, so it is kept small. */
const MAX_CHARACTERS = 20_000;
const [SHARP, PLAIN] = [128, 56];

function dataAddressOf(file: File): Promise<string> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener('loadend', () =>
      resolve(typeof reader.result === 'string' ? reader.result : ''),
    );
    reader.readAsDataURL(file);
  });
}

function square(image: HTMLImageElement, side: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (side - width) / 2, (side - height) / 2, width, height);
  return canvas.toDataURL('image/png');
}

/** Any picture that the browser can read, as a small square PNG in a `data:` address. */
export async function shrinkIcon(file: File): Promise<string> {
  if (!file.type.startsWith('image/')) throw new Error('Not a picture');
  const image = new Image();
  image.src = await dataAddressOf(file);
  await image.decode();
  const sharp = square(image, SHARP);
  return sharp.length <= MAX_CHARACTERS ? sharp : square(image, PLAIN);
}
