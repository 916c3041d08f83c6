import { Problem } from '../problems/problem';

/** Raised by the trigger that keeps older programs from an operator's rows. */
export const PROGRAM_TOO_OLD = '57V01';
/** Raised by the trigger that stops play after a rewind. */
export const HALTED = '57V02';
/** Raised by `begin_write`, when the database's history, time or signing key is not the one that this instance knows. */
export const OUT_OF_STEP = '57V03';
export const LOCK_TIMEOUT = '55P03';
/** A lock was not had in time, or only by a deadlock. */
export const NO_LOCK = /^(55P03|40P01)$/;
export const INSUFFICIENT_PRIVILEGE = '42501';
export const READ_ONLY = '25006';
/** A disk or a memory that is full or failing. */
export const STORAGE_FAULT = /^(53100|53200|58030)$/;

/** Lost connections, exhausted resources, shutdowns, time-outs, deadlocks, and a server that has become a standby. */
const PASSING_FAULT = /^(08|53|57|58|40|55P03|25P03|25006)/;

export function sqlState(error: unknown): string | undefined {
  const cause = error instanceof Problem ? error.cause : error;
  const code = (cause as { code?: unknown } | undefined)?.code;
  return typeof code === 'string' ? code : undefined;
}

/** Makes `unavailable` of every passing fault, and leaves all other errors as they are. */
export function explained(error: unknown, connectionLost: boolean): unknown {
  if (error instanceof Problem) return error;
  const state = sqlState(error) ?? '';
  if (state === PROGRAM_TOO_OLD) return Problem.programTooOld(error);
  if (state === HALTED) return Problem.halted(error);
  if (STORAGE_FAULT.test(state)) return Problem.noRoom(error);
  if (state === READ_ONLY) return Problem.readOnly(error);
  return connectionLost || PASSING_FAULT.test(state) ? Problem.databaseAway(error) : error;
}
