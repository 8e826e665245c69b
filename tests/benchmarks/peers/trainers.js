// The same training in three other libraries. Each takes nncore's starting parameters as
// {shape, values}, and gives a function that learns from one batch and returns its cost.
import * as jax from "./node_modules/@jax-js/jax/dist/index.js";

const SIDE = 28;
const PIXELS = SIDE * SIDE;
const isFilter = ({ shape }) => shape.length === 4;
const inPairs = (list) => list.flatMap((each, i) => (i % 2 ? [] : [[each, list[i + 1]]]));
const oneHot = (labels) =>
  Float32Array.from(
    labels.flatMap((label) => Array.from({ length: 10 }, (_, i) => +(i === label))),
  );

function convNetJs({ parameters, rate, batchSize }) {
  const library = window.jsfeat; // the name that its npm build gives itself
  const pairs = inPairs(parameters);
  const net = new library.Net();
  net.makeLayers([
    { type: "input", out_sx: SIDE, out_sy: SIDE, out_depth: 1 },
    ...pairs
      .slice(0, -1)
      .flatMap(([weights]) =>
        isFilter(weights)
          ? [
              { type: "conv", sx: weights.shape[2], filters: weights.shape[0], stride: 1, pad: 0 },
              { type: "pool", sx: 2, stride: 2 },
              { type: "relu" },
            ]
          : [{ type: "fc", num_neurons: weights.shape[0] }, { type: "relu" }],
      ),
    { type: "softmax", num_classes: 10 },
  ]);
  let channels = 1;
  for (const layer of net.layers) {
    if (layer.filters) {
      const [weights, biases] = pairs.shift();
      layer.biases.w.set(biases.values);
      // It keeps channels last, and nncore keeps them first.
      layer.filters.forEach(({ w }, filter) => {
        const area = w.length / channels;
        for (let i = 0; i < w.length; i++) {
          w[(i % area) * channels + Math.floor(i / area)] = weights.values[filter * w.length + i];
        }
      });
    }
    channels = layer.out_depth;
  }
  const options = { learning_rate: rate, momentum: 0, batch_size: batchSize, l2_decay: 0 };
  const trainer = new library.Trainer(net, options);
  const picture = new library.Vol(SIDE, SIDE, 1, 0);
  return (x, labels) => {
    let cost = 0;
    labels.forEach((label, i) => {
      picture.w.set(x.subarray(i * PIXELS, (i + 1) * PIXELS));
      cost += trainer.train(picture, label).cost_loss;
    });
    return cost / batchSize;
  };
}

async function tensorFlow(backend, { parameters, rate, batchSize }) {
  const { tf } = window;
  if (!(await tf.setBackend(backend))) throw new Error(`The ${backend} backend did not start.`);
  const pairs = inPairs(
    parameters.map((each) => {
      const tensor = tf.tensor(each.values, each.shape);
      // Its quickest kernels want weights[from, to].
      return tf.variable(isFilter(each) ? tensor.transpose([2, 3, 1, 0]) : tensor.transpose());
    }),
  );
  const totals = (x) =>
    pairs.reduce((a, [weights, biases], i) => {
      if (weights.rank === 4) {
        return tf.maxPool(tf.conv2d(a, weights, 1, "valid").add(biases), 2, 2, "valid").relu();
      }
      const channelsFirst = a.rank === 4 && a.shape[3] > 1 ? a.transpose([0, 3, 1, 2]) : a;
      return tf.fused.matMul({
        a: channelsFirst.reshape([batchSize, -1]),
        b: weights,
        bias: biases,
        activation: i < pairs.length - 1 ? "relu" : "linear",
      });
    }, x);
  const optimiser = tf.train.sgd(rate);
  return (x, _, answers) =>
    tf.tidy(() => {
      const pictures = tf.tensor(x, [batchSize, SIDE, SIDE, 1]);
      const y = tf.tensor(answers, [batchSize, 10]);
      const cost = () => tf.losses.softmaxCrossEntropy(y, totals(pictures));
      return optimiser.minimize(cost, true, pairs.flat()).dataSync()[0];
    });
}

async function jaxJs({ parameters, rate, batchSize }) {
  const { numpy: np, lax, nn, tree } = jax;
  await jax.init("wasm");
  jax.defaultDevice("wasm");
  const cost = (arrays, x, y) => {
    const totals = inPairs(arrays).reduce((a, [weights, biases], i, pairs) => {
      if (weights.ndim === 4) {
        const z = lax.conv(a, weights, [1, 1], "VALID").add(biases.reshape([-1, 1, 1]));
        return nn.relu(lax.reduceWindow(z, np.max, [2, 2], [2, 2]));
      }
      const z = np.matmul(a.reshape([batchSize, -1]), weights.transpose()).add(biases);
      return i < pairs.length - 1 ? nn.relu(z) : z;
    }, x);
    return nn
      .logSoftmax(totals)
      .mul(y)
      .sum()
      .mul(-1 / batchSize);
  };
  const step = jax.jit((arrays, x, y) => {
    const [value, slopes] = jax.valueAndGrad(cost)(tree.ref(arrays), x, y);
    return [value, arrays.map((array, i) => array.sub(slopes[i].mul(rate)))];
  });
  let arrays = parameters.map(({ values, shape }) =>
    np.array(Float32Array.from(values), { shape }),
  );
  return (x, _, answers) => {
    const pictures = np.array(x, { shape: [batchSize, 1, SIDE, SIDE] });
    const [value, next] = step(arrays, pictures, np.array(answers, { shape: [batchSize, 10] }));
    arrays = next;
    return value.item();
  };
}

window.tf.enableProdMode();
window.tf.wasm.setThreadsCount(navigator.hardwareConcurrency);

const TRAINERS = {
  ConvNetJS: convNetJs,
  "TensorFlow.js `cpu`": (job) => tensorFlow("cpu", job),
  "TensorFlow.js `wasm`": (job) => tensorFlow("wasm", job),
  "jax-js `wasm`": jaxJs,
};

/** The first batches, in which a library may be compiling, are not timed. */
window.train = async (peer, job) => {
  const learn = await TRAINERS[peer](job);
  const x = Float32Array.from(atob(job.pixels), (byte) => byte.charCodeAt(0) / 255);
  const y = oneHot(job.labels);
  const costs = [];
  let began;
  for (let start = 0; start < job.labels.length; start += job.batchSize) {
    if (costs.length === job.warmUp) began = performance.now();
    const end = start + job.batchSize;
    const pictures = x.slice(start * PIXELS, end * PIXELS);
    costs.push(learn(pictures, job.labels.slice(start, end), y.slice(start * 10, end * 10)));
  }
  return { costs, seconds: (performance.now() - began) / 1000 };
};
