// A made-up language for the layout tests: English, 40% longer and written from the right.

const GROWTH = 0.4;
/** Hebrew's letters, so that the browser lays it out as it would a real language. */
const LETTERS = "אבגדהוזחטיכלמנסעפצקרשתךםןף";

const inOtherLetters = (word) =>
  word.replace(/[a-z]/gi, (letter) => LETTERS[letter.toLowerCase().charCodeAt(0) - "a".charCodeAt(0)]);

/** Each word grows by its share of 40% of the whole text, so long words get longer too. */
export function madeUp(text) {
  const pieces = text.split(/(\{\{\w+\}\}|[a-z]+)/i);
  const isWord = (piece) => /^[a-z]+$/i.test(piece);
  const letters = pieces.filter(isWord).join("").length;
  const extra = Math.ceil(text.replace(/\{\{\w+\}\}/g, "").length * GROWTH);
  let seen = 0;
  const grown = (word) => {
    const [before, after] = [seen, seen + word.length].map((count) => Math.round((count * extra) / letters));
    seen += word.length;
    return inOtherLetters(word.repeat(9).slice(0, word.length + after - before));
  };
  return pieces.map((piece) => (isWord(piece) ? grown(piece) : piece)).join("");
}

/** From now on, the site's English is that language. */
export function speakMadeUp(site) {
  const name = [...site.files.keys()].find((name) => name.endsWith("/languages/en.json"));
  const entries = Object.entries(JSON.parse(site.files.get(name))).map(([key, text]) => [key, madeUp(text)]);
  site.files = new Map(site.files).set(
    name,
    JSON.stringify({ ...Object.fromEntries(entries), direction: "rtl" }),
  );
}
