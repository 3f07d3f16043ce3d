import { useState } from "react";

interface Keyed {
  texts: readonly string[];
  keys: number[];
  /** The key that the next new item gets. */
  next: number;
}

/** An item keeps its key when others come, go or move, and when its own text changes. */
export function rekeyed(old: Keyed, texts: readonly string[]): Keyed {
  const free = new Map(old.keys.map((key, index) => [index, key]));
  const take = (index: number | undefined) => {
    const key = free.get(index ?? -1);
    free.delete(index ?? -1);
    return key;
  };
  let { next } = old;
  const inPlace = texts.length === old.texts.length;
  const keys = texts
    .map((text, index) => (inPlace && old.texts[index] === text ? take(index) : undefined))
    .map((key, index) => key ?? take([...free.keys()].find((at) => old.texts[at] === texts[index])))
    .map((key) => key ?? take([...free.keys()][0]) ?? next++);
  return { texts, keys, next };
}

/** Keys for a list whose items have nothing but their texts to be told apart by. */
export function useStableKeys(texts: readonly string[]): Keyed {
  const [known, setKnown] = useState<Keyed>({ texts: [], keys: [], next: 0 });
  if (
    texts.length === known.texts.length &&
    texts.every((text, index) => text === known.texts[index])
  )
    return known;
  const now = rekeyed(known, texts);
  setKnown(now);
  return now;
}
