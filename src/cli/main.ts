#!/usr/bin/env node
import { CommanderError } from 'commander';
import { BAD_INPUT, Complaint, WRONG_CALL, complain, stopOnWriteError } from './output.ts';
import { program } from './program.ts';

function fail(error: unknown): never {
  // Commander has had its say already: help, the version, or what is wrong with the call.
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_CALL);
  if (error instanceof Complaint) complain(error.message, error.status);
  else complain(`something went wrong: ${error instanceof Error ? error.message : String(error)}`, BAD_INPUT);
  process.exit();
}

process.stdout.on('error', stopOnWriteError);
// With nowhere to report errors, the results are still worth having.
process.stderr.on('error', () => undefined);
process.on('uncaughtException', fail);

// Commander's own default command would take a misspelt command for an argument of serve.
const words = process.argv.slice(2);
const serves = words.length === 0 || /^--(port|host)\b/.test(words[0]);
await program.parseAsync(serves ? ['serve', ...words] : words, { from: 'user' }).catch(fail);
