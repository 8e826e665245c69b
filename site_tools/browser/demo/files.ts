/** Reads a file that the learner chose. It goes to Python on this device, and nowhere else. */

/** An iPhone allows no canvas over 4,096 pixels square. */
const MOST_HALVINGS = 4;

/** Null if it is too large, or is not the picture that was asked for. */
export async function readChosen(
  file: File,
  { limit, picture }: DOMStringMap,
): Promise<ArrayBuffer | null> {
  if (file.size > Number(limit)) return null;
  try {
    return await (picture ? squareOf(file, Number(picture)) : file.arrayBuffer());
  } catch {
    return null;
  }
}

/** The middle square of a picture, the right way up, as red, green, blue and opacity bytes. */
async function squareOf(file: File, side: number): Promise<ArrayBuffer> {
  const image = await createImageBitmap(file, { imageOrientation: "from-image" });
  const shorter = Math.min(image.width, image.height);
  const [left, top] = [(image.width - shorter) / 2, (image.height - shorter) / 2];
  // Browsers shrink well only by half at a time. In one go, fine detail would turn to speckle.
  const halvings = Math.min(Math.max(Math.ceil(Math.log2(shorter / side)) - 1, 0), MOST_HALVINGS);
  let square = white(side * 2 ** halvings);
  square.drawImage(
    image,
    left,
    top,
    shorter,
    shorter,
    0,
    0,
    square.canvas.width,
    square.canvas.height,
  );
  image.close();
  while (square.canvas.width > side) {
    const half = white(square.canvas.width / 2);
    half.drawImage(square.canvas, 0, 0, half.canvas.width, half.canvas.height);
    square = half;
  }
  return square.getImageData(0, 0, side, side).data.buffer as ArrayBuffer;
}

function white(side: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  return context;
}
