import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Supplies the phrases of a topic file. It has the public members of the CS 312 class of this name,
 * and was written from a description of their behavior.
 */
public class PhraseBank {
  private static final String DEFAULT_FILE_NAME = "HangmanMovies.txt";
  private static final int DEFAULT_SEED = 6;

  private static boolean usesDefaultSeed = true;
  private static int alternateSeed = -1;

  private final String topic;
  private final List<String> phraseLines;
  private int nextIndex;

  /** Reads HangmanMovies.txt in the working directory, and shuffles it with the current seed. */
  public PhraseBank() {
    this(DEFAULT_FILE_NAME);
  }

  /** Reads fileName, and shuffles it with the current seed. */
  public PhraseBank(String fileName) {
    this(fileName, false);
  }

  /** Reads fileName, and shuffles it with no seed if isRandom is true. */
  public PhraseBank(String fileName, boolean isRandom) {
    phraseLines = readLines(fileName);
    topic = phraseLines.remove(0);
    int seed = usesDefaultSeed ? DEFAULT_SEED : alternateSeed;
    Collections.shuffle(phraseLines, isRandom ? new Random() : new Random(seed));
  }

  /** Sets the seed that new instances use after setUseDefaultSeed(false). */
  public static void setSeed(int seed) {
    alternateSeed = seed;
  }

  /** Selects the seed of new instances: 6 if useDefault, or else the alternate seed. */
  public static void setUseDefaultSeed(boolean useDefault) {
    usesDefaultSeed = useDefault;
  }

  /** Returns the alternate seed, initially -1. The name is misspelled as the course's is. */
  public static int getAlteranteSeed() {
    return alternateSeed;
  }

  /** Returns the first line of the file, unchanged. */
  public String getTopic() {
    return topic;
  }

  /**
   * Returns the next line, trimmed and in upper case, with an underscore for each space and no
   * other non-letter. The first line of the shuffled order follows the last.
   */
  public String getNextPhrase() {
    String line = phraseLines.get(nextIndex).trim();
    nextIndex = (nextIndex + 1) % phraseLines.size();
    StringBuilder phrase = new StringBuilder();
    for (char character : line.toCharArray()) {
      if (character == ' ') {
        phrase.append('_');
      } else if (Character.isLetter(character)) {
        phrase.append(Character.toUpperCase(character));
      }
    }
    return phrase.toString();
  }

  /** As in the course's class, an unreadable file gives a message and a fallback list. */
  private static List<String> readLines(String fileName) {
    List<String> lines = new ArrayList<>();
    try (BufferedReader reader = new BufferedReader(new FileReader(fileName))) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        lines.add(line);
      }
      return lines;
    } catch (IOException cause) {
      System.out.println("PhraseBank cannot read the topic file " + fileName + ".");
      return new ArrayList<>(Arrays.asList("Fallback Phrase", "Missing Topic File"));
    }
  }
}
