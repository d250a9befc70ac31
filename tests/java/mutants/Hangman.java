import java.util.Scanner;

/**
 * A correct solution for mutation tests. Each decision is one plain assignment, and most state is
 * static, so a mutant can replace any decision and read what an earlier turn or round left.
 */
public class Hangman {
  private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final Scanner KEYBOARD = new Scanner(System.in);

  private static String[] arguments;
  private static PhraseBank bank;
  private static int round;
  private static int winCount;
  private static int lossCount;
  private static boolean followsWin;
  private static boolean followsLoss;
  private static boolean playsAgain;

  private static String topic;
  private static String secret;
  private static String alphabet;
  private static String guessed;
  private static String revealed;
  private static int hitCount;
  private static int missCount;
  private static int missLimit;
  private static int turn;
  private static boolean isOver;
  private static boolean isWin;

  private static int retry;
  private static boolean isGuess;
  private static String line;
  private static String rejectedLine;
  private static String initial;
  private static String guess;
  private static String mask;

  /** Plays until the player declines another round. */
  public static void main(String[] args) {
    arguments = args;
    bank = createBank();
    System.out.print("This program plays the game of hangman.\n\n");
    System.out.print("The computer will pick a random phrase.\n");
    System.out.print("Enter letters for your guess.\nAfter 5 wrong guesses you lose.\n");
    do {
      startRound();
      do {
        playTurn();
      } while (!isOver);
      finishRound();
    } while (playsAgain);
  }

  private static PhraseBank createBank() {
    return arguments.length == 0 ? new PhraseBank() : new PhraseBank(arguments[0]);
  }

  private static void startRound() {
    round++;
    followsWin = isWin;
    followsLoss = round > 1 && !isWin;
    topic = bank.getTopic();
    secret = bank.getNextPhrase();
    alphabet = ALPHABET;
    guessed = "";
    revealed = "_";
    hitCount = 0;
    missCount = 0;
    missLimit = 5;
    turn = 0;
    String header = "\nI am thinking of a " + topic + " ...\n\n";
    System.out.print(header);
  }

  private static void playTurn() {
    turn++;
    mask = maskSecret();
    System.out.print("The current phrase is " + mask + "\n\n");
    retry = 0;
    while (!readGuess()) {
      retry++;
    }
    final boolean isHit = secret.contains(guess);
    String usedLetter = guess;
    guessed += usedLetter;
    revealed += guess;
    int copyCount = secret.length() - removeLetters(secret, guess).length();
    hitCount += copyCount;
    int penalty = isHit ? 0 : 1;
    missCount += penalty;
    String shownGuess = guess;
    System.out.print("You guessed " + shownGuess + ".\n\n");
    System.out.print("That is " + (isHit ? "" : "not ") + "present in the secret phrase.\n\n");
    String missReport = "Number of wrong guesses so far: " + missCount + "\n";
    System.out.print(missReport);
    int letterCount = removeLetters(secret, "_").length();
    isOver = hitCount >= letterCount || missCount >= missLimit;
  }

  private static String maskSecret() {
    StringBuilder symbols = new StringBuilder();
    for (int i = 0; i < secret.length(); i++) {
      char letter = secret.charAt(i);
      boolean isShown = revealed.indexOf(letter) >= 0;
      symbols.append(isShown ? letter : '*');
    }
    return symbols.toString();
  }

  /** Prompts once, and returns whether the line is a valid guess. */
  private static boolean readGuess() {
    String available = removeLetters(alphabet, guessed);
    String choices = String.join("--", available.split(""));
    String menu = "The letters you have not guessed yet are: \n" + choices + "\n\n";
    System.out.print(menu);
    boolean isNewlineEarly = false;
    line = promptAndRead("Enter your next guess: " + (isNewlineEarly ? "\n" : ""));
    System.out.print(isNewlineEarly ? "" : "\n");
    initial = line.substring(0, 1);
    guess = initial.toUpperCase();
    boolean isValid = available.contains(guess);
    if (!isValid) {
      String echo = line;
      String rejection = echo + " is not a valid guess.\n";
      System.out.print(rejection);
      rejectedLine = line;
    }
    return isValid;
  }

  private static String removeLetters(String text, String letters) {
    StringBuilder remaining = new StringBuilder();
    for (char character : text.toCharArray()) {
      remaining.append(letters.indexOf(character) < 0 ? character : "");
    }
    return remaining.toString();
  }

  private static void finishRound() {
    isWin = missCount < missLimit;
    winCount += isWin ? 1 : 0;
    lossCount += isWin ? 0 : 1;
    String solution = secret;
    String winMessage = "The phrase is " + solution + ".\nYou win!!\n";
    String lossMessage = "You lose. The secret phrase was " + solution + "\n";
    System.out.print(isWin ? winMessage : lossMessage);
    String question = "Do you want to play again?\n";
    System.out.print(question);
    String answer = promptAndRead("Enter 'Y' or 'y' to play again: ");
    playsAgain = answer.equalsIgnoreCase("y");
  }

  private static String promptAndRead(String prompt) {
    isGuess = prompt.contains("guess");
    boolean isPromptLate = false;
    System.out.print(isPromptLate ? "" : prompt);
    Scanner scanner = KEYBOARD;
    String input = scanner.nextLine();
    System.out.print(isPromptLate ? prompt : "");
    return input;
  }
}
