/** Fits weights under which a question's evidence scores above its other candidates. */

export interface Candidate {
  features: number[];
  /** The share of the question's evidence that this candidate is. */
  share: number;
}

/** The candidates for one question. */
export type Example = Candidate[];

/** The strength of the L2 penalty, which keeps the weights of rare features small. */
const penalty = 1;
const tolerance = 1e-4;
const maxSteps = 50;
/** Candidates this unlikely are left out of the curvature, which only steers the steps. */
const negligible = 1e-4;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const zeros = (length: number) => new Array<number>(length).fill(0);

function dot(left: number[], right: number[]): number {
  let total = 0;
  for (let at = 0; at < left.length; at++) total += left[at]! * right[at]!;
  return total;
}

function addScaled(target: number[], scale: number, source: number[]): void {
  for (let at = 0; at < target.length; at++) target[at]! += scale * source[at]!;
}

function softmax(scores: number[]): number[] {
  const highest = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - highest));
  const total = sum(powers);
  return powers.map((power) => power / total);
}

/** The gradient and the Hessian of the cross-entropy with its penalty. */
function derivatives(examples: Example[], weights: number[]) {
  const gradient = weights.map((weight) => penalty * weight);
  const hessian = weights.map((_, row) => zeros(weights.length).with(row, penalty));
  for (const candidates of examples) {
    const chances = softmax(candidates.map(({ features }) => dot(features, weights)));
    const mass = sum(candidates.map(({ share }) => share));
    const mean = zeros(weights.length);
    candidates.forEach(({ features }, at) => addScaled(mean, chances[at]!, features));
    addScaled(gradient, mass, mean);

    candidates.forEach(({ features, share }, at) => {
      if (share > 0) addScaled(gradient, -share, features);
      if (chances[at]! < negligible) return;
      const centred = features.map((value, feature) => value - mean[feature]!);
      hessian.forEach((row, index) =>
        addScaled(row, mass * chances[at]! * centred[index]!, centred),
      );
    });
  }
  return { gradient, hessian };
}

/** Newton's step, solved one coordinate at a time so that no weight goes below 0. */
function newtonStep(examples: Example[], weights: number[]): number[] {
  const { gradient, hessian } = derivatives(examples, weights);
  const step = zeros(weights.length);
  for (let sweep = 0; sweep < 500; sweep++) {
    hessian.forEach((row, at) => {
      const best = step[at]! - (gradient[at]! + dot(row, step)) / row[at]!;
      step[at] = Math.max(best, -weights[at]!);
    });
  }
  return step;
}

/**
 * No weight is negative, because a score's parts are shown as shares of it. The loss is convex, so
 * `start` changes only how soon the one best answer is reached. Nothing is random.
 */
export function fitWeights(examples: Example[], start: number[]): number[] {
  const weights = [...start];
  for (let steps = 0; steps < maxSteps; steps++) {
    const step = newtonStep(examples, weights);
    const size = Math.max(...step.map(Math.abs));
    // A full step from far away can overshoot.
    addScaled(weights, 1 / Math.max(size, 1), step);
    if (size < tolerance) return weights;
  }
  throw new Error(`The weights did not settle in ${maxSteps} steps.`);
}

/** The share of a question's evidence among its `k` highest-scoring candidates. */
export function recallAt(k: number, candidates: Example, weights: number[]): number {
  const scored = candidates.map(({ features, share }) => ({
    score: dot(features, weights),
    share,
  }));
  const best = scored.sort((one, other) => other.score - one.score).slice(0, k);
  return sum(best.map(({ share }) => share));
}
