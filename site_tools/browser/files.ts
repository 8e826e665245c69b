/** Reads a file that the learner chose. It goes to Python on this device, and nowhere else. */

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
  // Not `imageSmoothingQuality`, which Firefox ignores: a large photo would come out as speckle.
  const square = await createImageBitmap(
    image,
    Math.floor(left),
    Math.floor(top),
    shorter,
    shorter,
    {
      resizeWidth: side,
      resizeHeight: side,
      resizeQuality: "high",
    },
  );
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "white";
  context.fillRect(0, 0, side, side);
  context.imageSmoothingQuality = "high"; // for a browser that has not resized it
  context.drawImage(square, 0, 0, side, side);
  for (const each of [image, square]) each.close();
  return context.getImageData(0, 0, side, side).data.buffer as ArrayBuffer;
}
