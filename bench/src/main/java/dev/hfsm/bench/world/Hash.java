package dev.hfsm.bench.world;

/** The source of all inputs. */
public final class Hash {
  private Hash() {}

  /** Scatters a number over 32 bits. */
  public static int mix(int x) {
    x *= 0x9E3779B1;
    x = (x ^ (x >>> 15)) * 0x85EBCA6B;
    return x ^ (x >>> 13);
  }
}
