// What can be told of a sound without hearing it. Samples are mono, at 48 kHz.

import FFT from "fft.js";

export const RATE = 48_000;
const MS = RATE / 1000;

export const decibels = (amplitude) => 20 * Math.log10(amplitude);
export const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The ear's weighting, as two filters. The coefficients are from ITU-R BS.1770. */
const K_WEIGHTING = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];

function filtered(samples, [b0, b1, b2, a1, a2]) {
  let [first, second] = [0, 0];
  return samples.map((sample) => {
    const out = b0 * sample + first;
    [first, second] = [b1 * sample - a1 * out + second, b2 * sample - a2 * out];
    return out;
  });
}

/** Of its loudest 100 ms, in LUFS. The standard's 400 ms would wrong a short effect. */
export function loudness(samples) {
  const [weighted, span] = [K_WEIGHTING.reduce(filtered, samples), 100 * MS];
  let [energy, most] = [0, 0];
  for (const [at, sample] of weighted.entries()) {
    energy += sample ** 2 - (weighted[at - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / span) - 0.691;
}

/**
 * The ms at which it clicks: where the wave bends far more sharply than anywhere in the 15 ms before or
 * after. Noise and a buzzing wave bend sharply all the time, and so do not count.
 */
export function clicks(samples) {
  const bends = samples.map((sample, at) => sample - 2 * (samples[at - 1] ?? 0) + (samples[at - 2] ?? 0));
  const sharpest = Array.from({ length: Math.ceil(samples.length / MS) }, (_, ms) =>
    peak(bends.subarray(ms * MS, (ms + 1) * MS)),
  );
  const around = (ms) => [
    ...sharpest.slice(Math.max(0, ms - 15), Math.max(0, ms - 1)),
    ...sharpest.slice(ms + 2, ms + 16),
  ];
  const isClick = (ms) => sharpest[ms] > 0.001 && sharpest[ms] > 3 * Math.max(...around(ms));
  return [...sharpest.keys()].filter(isClick);
}

/** The power at each frequency, for each window of `size` samples. */
export function spectra(samples, size, hop) {
  const fft = new FFT(size);
  const out = fft.createComplexArray();
  return Array.from({ length: Math.ceil(samples.length / hop) }, (_, frame) => {
    const taper = (at) => Math.sin((Math.PI * at) / size) ** 2;
    const start = frame * hop - size / 2;
    fft.realTransform(
      out,
      Float64Array.from({ length: size }, (_, at) => (samples[start + at] ?? 0) * taper(at)),
    );
    return Float64Array.from(
      { length: size / 2 },
      (_, bin) => (out[2 * bin] ** 2 + out[2 * bin + 1] ** 2) * (4 / size) ** 2,
    );
  });
}

/** The share of its power that is nearest to one of these notes, which are semitones above C. */
export function shareInScale(samples, scale) {
  const size = 16_384;
  let [inside, all] = [0, 0];
  for (const powers of spectra(samples, size, size / 2)) {
    for (let bin = 16; bin < powers.length; bin++) {
      const aboveC0 = Math.round(12 * Math.log2((bin * RATE) / size / 440)) + 57;
      inside += scale.includes(aboveC0 % 12) ? powers[bin] : 0;
      all += powers[bin];
    }
  }
  return inside / all;
}
