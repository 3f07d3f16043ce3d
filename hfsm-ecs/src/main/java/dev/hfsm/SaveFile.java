package dev.hfsm;

import dev.hfsm.runtime.internal.saved.Input;
import dev.hfsm.runtime.internal.saved.Output;
import dev.hfsm.runtime.internal.saved.Packer;
import dev.hfsm.runtime.internal.saved.RowReader;
import dev.hfsm.runtime.internal.saved.SavedRow;
import dev.hfsm.runtime.internal.world.Engine;
import dev.hfsm.runtime.internal.world.Vacancies;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntRBTreeSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a save, as docs/save-format.md has them. An instance has been read to its end
 * without a flaw.
 */
final class SaveFile {
  private static final int MAGIC = 0x4846534d; // "HFSM"
  private static final int VERSION = SavedRow.VERSION;
  private static final int HEADER = 3 * Integer.BYTES;
  private static final int CHECKSUM = Integer.BYTES;

  /** The physics accumulator, which the save of one entity does not have. */
  final OptionalDouble accumulator;

  /** What a world's save has of the order between entities to come. */
  final @Nullable Vacancies vacancies;

  /** The entities that have a row, in the order of the save. */
  final IntSet ids = new IntLinkedOpenHashSet();

  /** The entities that variables name. */
  final IntSortedSet references = new IntRBTreeSet();

  final Set<String> machines = new LinkedHashSet<>();

  private final List<String> texts;
  private final List<Object> objects = new ArrayList<>();
  private final Input rows;
  private final int version;

  private SaveFile(Input in, int version, @Nullable Codec codec) {
    this.version = version;
    accumulator = in.flag() ? OptionalDouble.of(Math.max(in.seconds(), 0)) : OptionalDouble.empty();
    vacancies =
        accumulator.isPresent() && version > 1
            ? Vacancies.read(() -> in.count(0, Integer.MAX_VALUE, "a vacancy"))
            : null;
    in.check(
        vacancies == null || vacancies.isSound(),
        "the vacancies name a seat twice, or one that was never given");
    Set<String> distinct = new LinkedHashSet<>();
    for (int left = in.size("the number of texts"); left > 0; left--) {
      in.check(distinct.add(in.chars()), "a text stands twice");
    }
    texts = List.copyOf(distinct);
    for (int left = in.size("the number of objects"); left > 0; left--) {
      objects.add(decode(in.block(), codec));
    }
    rows = in.fork();
    RowReader reader = new RowReader(in, texts, objects, version, false);
    while (!in.isAtEnd()) {
      in.check(ids.add(reader.id()), "an entity stands twice");
      reader.seat();
      SavedRow row = reader.row();
      machines.add(row.machine());
      RowReader.forEachReference(row, references::add);
    }
  }

  /** Writes the save of a whole world, or without one that of an entity. */
  static byte[] write(Packer packer, @Nullable Engine world, @Nullable Codec codec) {
    Output out = new Output();
    out.count(world == null ? 0 : 1);
    if (world != null) {
      out.fixed64(Double.doubleToLongBits(world.frame.accumulator));
      world.seating.vacancies.write(out::count);
    }
    out.count(packer.texts.size());
    packer.texts.forEach(out::chars);
    out.count(packer.objects.size());
    for (int i = 0; i < packer.objects.size(); i++) {
      byte[] block = encode(packer.objects.get(i), packer.places.get(i), codec);
      out.count(block.length);
      out.raw(block);
    }
    byte[] tables = out.toArray();
    byte[] rows = packer.rows();
    ByteBuffer save = ByteBuffer.allocate(HEADER + tables.length + rows.length + CHECKSUM);
    save.putInt(MAGIC).putInt(VERSION).putInt(save.capacity()).put(tables).put(rows);
    return save.putInt(checksum(save.array())).array();
  }

  static SaveFile read(byte[] save, @Nullable Codec codec) {
    int version = checkEnvelope(save);
    try {
      return new SaveFile(new Input(save, HEADER, save.length - CHECKSUM), version, codec);
    } catch (Input.Malformed flaw) {
      throw damaged("is damaged: " + flaw.getMessage());
    }
  }

  /** Reads the rows again, so that only one is in memory at a time. */
  void forEachRow(RowVisitor visitor) {
    RowReader reader = new RowReader(rows.fork(), texts, objects, version, false);
    for (int left = ids.size(); left > 0; left--) {
      visitor.visit(reader.id(), reader.seat(), reader.row());
    }
  }

  interface RowVisitor {
    void visit(int id, SavedRow.@Nullable Seat seat, SavedRow row);
  }

  /** Returns the version. */
  private static int checkEnvelope(byte[] save) {
    ByteBuffer bytes = ByteBuffer.wrap(save);
    if (save.length >= Integer.BYTES && bytes.getInt() != MAGIC) {
      throw new SaveException(
          "These bytes are not a save: they do not begin with HFSM. Give what Saves.save returned.",
          null);
    }
    if (save.length < HEADER + CHECKSUM) {
      throw damaged("is cut short: it has only " + save.length + " bytes");
    }
    long version = Integer.toUnsignedLong(bytes.getInt());
    if (version > VERSION) {
      throw new SaveException(
          "The save is of version "
              + version
              + ", which is newer than this library's "
              + VERSION
              + ". Load it with a newer hfsm-ecs.",
          null);
    }
    long length = Integer.toUnsignedLong(bytes.getInt());
    if (length != save.length) {
      throw damaged(
          (length > save.length ? "is cut short" : "is damaged")
              + ": it has "
              + save.length
              + " bytes and should have "
              + length);
    }
    if (version == 0 || bytes.getInt(save.length - CHECKSUM) != checksum(save)) {
      throw damaged("is damaged: its checksum does not match");
    }
    return (int) version;
  }

  private static int checksum(byte[] save) {
    CRC32 crc = new CRC32();
    crc.update(save, 0, save.length - CHECKSUM);
    return (int) crc.getValue();
  }

  private static SaveException damaged(String how) {
    return new SaveException("The save " + how + ". Load another copy, or an earlier save.", null);
  }

  private static byte[] encode(Object value, String place, @Nullable Codec codec) {
    String holds = place + " holds a " + value.getClass().getName();
    if (codec == null) {
      throw new SaveException(
          holds
              + ", and there is no codec. Give Saves a Codec; a variable can be made transient instead.",
          null);
    }
    try {
      return Objects.requireNonNull(codec.encode(value), "The codec gave null.");
    } catch (IOException | RuntimeException cause) {
      throw new SaveException(holds + ", which the codec could not encode: " + cause, cause);
    }
  }

  private static Object decode(byte[] block, @Nullable Codec codec) {
    if (codec == null) {
      throw new SaveException(
          "The save holds messages or object variables, and there is no codec. Give Saves the Codec that wrote them.",
          null);
    }
    try {
      return Objects.requireNonNull(codec.decode(block), "The codec gave null.");
    } catch (IOException | RuntimeException cause) {
      throw new SaveException(
          "The save holds an object that the codec could not decode: " + cause, cause);
    }
  }
}
