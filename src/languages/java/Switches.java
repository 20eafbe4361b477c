package babysharkhost;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;

/** What a schema of a learner's program calls: see switches_file in core/runs.h. */
public final class Switches {
  private static final File FILE = new File("babyshark-switches");
  private static final int OUT_OF_TICKS = 97;

  public static int[] on;
  private static int ticksLeft;

  private Switches() {}

  static void readIfGiven() throws IOException {
    if (!FILE.exists()) return;
    String[] words = new String(Files.readAllBytes(FILE.toPath()), StandardCharsets.UTF_8).split(" ");
    ticksLeft = Integer.parseInt(words[0]);
    on = new int[Integer.parseInt(words[1])];
    for (int i = 2; i < words.length; i += 2) {
      on[Integer.parseInt(words[i])] = Integer.parseInt(words[i + 1]);
    }
  }

  public static void tick() {
    if (--ticksLeft < 0) Host.exit(OUT_OF_TICKS);
  }
}
