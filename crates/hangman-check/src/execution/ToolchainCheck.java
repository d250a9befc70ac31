import java.util.Scanner;

/** Prints the topic and the requested number of phrases. If this fails, no solution can pass. */
class Hangman {
  public static void main(String[] args) {
    PhraseBank bank = args.length == 0 ? new PhraseBank() : new PhraseBank(args[0]);
    int roundCount = Integer.parseInt(new Scanner(System.in).nextLine());
    System.out.println(bank.getTopic());
    for (int round = 0; round < roundCount; round++) {
      System.out.println(bank.getNextPhrase());
    }
  }
}
