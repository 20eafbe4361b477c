package babysharkhost;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** A host whose jobs are traced. The program is instrumented once, so its sites keep their ids. */
public final class TracingHost implements Host.Job {
  /** See events_file in core/runs.h. */
  private static final File EVENTS = new File("babyshark-events");

  private final byte[] declarations;

  private TracingHost() {
    StringBuilder text = new StringBuilder();
    for (Site site : Site.ALL) site.declare(text);
    declarations = text.toString().getBytes(StandardCharsets.UTF_8);
  }

  /** Takes the folder of the program's classes, its source, and then what Host takes. */
  public static void main(String[] args) throws IOException, InterruptedException {
    List<byte[]> classes = new ArrayList<>();
    readClasses(new File(args[0]), classes);
    List<String> source = Files.readAllLines(Paths.get(args[1]));
    Host.Job job;
    try {
      Host.substitute(new Instrumenter(classes).instrument(source));
      job = new TracingHost();
    } catch (MethodTooLargeException | ClassTooLargeException error) {
      job = refusing("!large\n");
    } catch (StackOverflowError error) {
      job = refusing("!deep\n");
    }
    Host.serve(Arrays.copyOfRange(args, 2, args.length), job);
  }

  private static Host.Job refusing(String record) {
    return mainClass -> {
      Files.write(EVENTS.toPath(), record.getBytes(StandardCharsets.UTF_8));
      return 0;
    };
  }

  @Override
  public int run(String mainClass) throws IOException, InterruptedException {
    String[] request = Files.readAllLines(EVENTS.toPath()).get(0).split(" ");
    try (EventWriter writer = new EventWriter(new FileOutputStream(EVENTS), declarations)) {
      Snapshots snapshots = request.length > 1 ? new Snapshots(writer, mainClass) : null;
      Tracer.start(writer, Long.parseLong(request[0]), snapshots);
      try {
        return Host.run(mainClass);
      } finally {
        Tracer.stop();
      }
    }
  }

  /** In order of name, as a host that is started again must number the sites as before. */
  private static void readClasses(File folder, List<byte[]> classes) throws IOException {
    File[] files = folder.listFiles();
    if (files == null || folder.getName().equals("babysharkhost")) return;
    Arrays.sort(files);
    for (File file : files) {
      if (file.getName().endsWith(".class")) classes.add(Files.readAllBytes(file.toPath()));
      else readClasses(file, classes);
    }
  }
}
