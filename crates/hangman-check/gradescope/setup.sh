#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image. It requires Ubuntu.
set -euo pipefail
shopt -s nullglob
cd "${AUTOGRADER:-/autograder}/source"

# Students write for a current Java, and the system's default can be years older.
if ! command -v javac >/dev/null; then
    apt-get update -qq
    for jdk in openjdk-{25,21,17}-jdk-headless default-jdk-headless; do
        if apt-get install --simulate "$jdk" >/dev/null 2>&1; then break; fi
    done
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$jdk"
fi
chmod +x hangman
./hangman --version
javac -version

# A zip that cannot grade should fail now, not at the first submission.
# An empty submission gets status 1 only if Java and the course's files work.
empty=$(mktemp -d)
trap 'rm -rf "$empty"' EXIT
./hangman check "$empty" hangmanOutput*.txt --json >/dev/null || [ $? -eq 1 ]
