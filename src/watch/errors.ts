// Neither of these says anything about the house.

/** The server gave no usable answer. Asking again may help. */
export class Outage extends Error {}

/** Something that the auditor must put right, such as the folder or the key. */
export class CannotWatch extends Error {}

export function damaged(path: string, how: string, advice: string): CannotWatch {
  return new CannotWatch(`${path} is damaged: ${how}. This says nothing about the house. ${advice}`);
}
