package dev.hfsm.runtime.internal.loops;

/** What a {@link Lineup} can hold for a seat. */
public abstract sealed class Item permits Call, Quiz {
  public final Piece piece;
  public final int pieceIndex;

  /** Given by {@link Pieces}. */
  int id = Integer.MIN_VALUE;

  Item(Piece piece) {
    this.piece = piece;
    pieceIndex = piece.index;
  }
}
