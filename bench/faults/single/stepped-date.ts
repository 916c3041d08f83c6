// Loaded into an instance with --require. On SIGUSR2 its wall clock steps: CLOCK_FILE says how many ms ahead it is.
import { readFileSync } from 'node:fs';

const TrueDate = Date;
const trueNow = Date.now.bind(Date);
let aheadMs = 0;

process.on('SIGUSR2', () => (aheadMs = Number(readFileSync(process.env.CLOCK_FILE ?? '', 'utf8'))));

Date.now = () => trueNow() + aheadMs;
// A proxy keeps the prototype, so `instanceof Date` holds for every date.
globalThis.Date = new Proxy(TrueDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget) as Date,
});
