import java.util.Scanner;

/** A correct solution. The tests edit it to introduce each error. */
public class Hangman {
  private static final int LIVES = 5;
  private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  /** Plays until the player declines another round. */
  public static void main(String[] args) {
    PhraseBank bank = args.length == 0 ? new PhraseBank() : new PhraseBank(args[0]);
    final Scanner keyboard = new Scanner(System.in);
    System.out.println("This program plays the game of hangman.");
    System.out.println();
    System.out.println("The computer will pick a random phrase.");
    System.out.println("Enter letters for your guess.");
    System.out.println("After " + LIVES + " wrong guesses you lose.");
    do {
      System.out.println("\nI am thinking of a " + bank.getTopic() + " ...\n");
      playRound(bank.getNextPhrase(), keyboard);
    } while (wantsAnother(keyboard));
  }

  private static void playRound(String secret, Scanner keyboard) {
    String unused = ALPHABET;
    int wrong = 0;
    while (wrong < LIVES && board(secret, unused).contains("*")) {
      System.out.println("The current phrase is " + board(secret, unused) + "\n");
      String guess = readGuess(unused, keyboard);
      unused = unused.replace(guess, "");
      boolean isHit = secret.contains(guess);
      wrong += isHit ? 0 : 1;
      System.out.println("You guessed " + guess + ".\n");
      System.out.println("That is " + (isHit ? "" : "not ") + "present in the secret phrase.\n");
      System.out.println("Number of wrong guesses so far: " + wrong);
    }
    if (wrong < LIVES) {
      System.out.println("The phrase is " + secret + ".");
      System.out.println("You win!!");
    } else {
      System.out.println("You lose. The secret phrase was " + secret);
    }
  }

  private static String board(String secret, String unused) {
    String shown = "";
    for (int i = 0; i < secret.length(); i++) {
      char letter = secret.charAt(i);
      boolean isHidden = letter != '_' && unused.indexOf(letter) >= 0;
      shown += isHidden ? '*' : letter;
    }
    return shown;
  }

  private static String readGuess(String unused, Scanner keyboard) {
    while (true) {
      System.out.println("The letters you have not guessed yet are: ");
      System.out.println(String.join("--", unused.split("")) + "\n");
      System.out.print("Enter your next guess: ");
      String line = keyboard.nextLine();
      String guess = line.substring(0, 1).toUpperCase();
      System.out.println();
      if (unused.contains(guess)) {
        return guess;
      }
      System.out.println(line + " is not a valid guess.");
    }
  }

  private static boolean wantsAnother(Scanner keyboard) {
    System.out.println("Do you want to play again?");
    System.out.print("Enter 'Y' or 'y' to play again: ");
    String answer = keyboard.nextLine();
    return answer.equalsIgnoreCase("y");
  }
}
