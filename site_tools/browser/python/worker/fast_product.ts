/** jax-js's matrix product, for host/fast_product.py. It is a data file, fetched where it is used. */

import { defaultDevice, init, type Array as JaxArray, jit, numpy } from "@jax-js/jax";
import type { PyodideAPI } from "pyodide";

/** By which operand lies column by column in memory. */
const PRODUCTS = {
  neither: jit((left: JaxArray, right: JaxArray) => numpy.matmul(left, right)),
  left: jit((left: JaxArray, right: JaxArray) => numpy.matmul(left.transpose(), right)),
  right: jit((left: JaxArray, right: JaxArray) => numpy.matmul(left, right.transpose())),
};

self.useFastProduct = async (pyodide: PyodideAPI) => {
  await init("wasm");
  defaultDevice("wasm");
  const host = pyodide.pyimport("site_tools.host.fast_product");
  let heap = new ArrayBuffer(0);

  function numbers(address: number, count: number): Float32Array<ArrayBuffer> {
    // Python's memory is a new buffer each time that it grows, and the old one is emptied.
    if (!heap.byteLength) {
      const anywhere = host.IN_THE_HEAP;
      const view = anywhere.getBuffer();
      heap = view.data.buffer;
      view.release();
      anywhere.destroy();
    }
    return new Float32Array(heap, address, count);
  }

  const operand = (address: number, rows: number, columns: number, byColumn: boolean) =>
    numpy.array(numbers(address, rows * columns), {
      shape: byColumn ? [columns, rows] : [rows, columns],
    });

  type Request = [keyof typeof PRODUCTS, number, number, number, number, number, number];
  host.use((...[byColumn, left, right, result, rows, shared, columns]: Request) => {
    try {
      const product = PRODUCTS[byColumn](
        operand(left, rows, shared, byColumn === "left"),
        operand(right, shared, columns, byColumn === "right"),
      );
      numbers(result, rows * columns).set(product.dataSync());
      return true;
    } catch (error) {
      if (error instanceof RangeError) return false; // it has run out of memory
      throw error;
    }
  });
};
