import type { CheckResult, WalletReport } from '../funding/check/check-wallet';

const MARKS = { passed: 'ok     ', failed: 'FAILED ', skipped: 'skipped' };
const INDENT = ' '.repeat(MARKS.passed.length + 1);

export function describeWalletReport(report: WalletReport): string {
  return [...report.checks.flatMap(linesOf), '', verdictOf(report), balanceOf(report)].join('\n');
}

function linesOf({ name, title, result, detail, mend, calls = [] }: CheckResult): string[] {
  const more = [
    ...(detail ? [detail] : []),
    ...(mend ? [`To mend: ${mend}`] : []),
    ...calls.map(
      ({ type, transactionId, amount, outcome }) => `  ${transactionId} ${type} of ${amount}: ${outcome}`,
    ),
  ];
  return [`${MARKS[result]} ${title} (${name})`, ...more.map((line) => INDENT + line)];
}

function verdictOf({ passed, checks }: WalletReport): string {
  if (passed) return `The wallet passed all ${checks.length} checks.`;
  const count = (wanted: string) => checks.filter(({ result }) => result === wanted).length;
  return `The wallet has not passed: ${count('failed')} failed, ${count('skipped')} skipped, ${count('passed')} passed.`;
}

function balanceOf({ balanceBefore: before, balanceAfter: after, checks }: WalletReport): string {
  const calls = checks.flatMap((check) => check.calls ?? []);
  const inDoubt = calls.some(({ type, outcome }) => type === 'credit' && outcome === 'unknown');
  const doubt = inDoubt ? ' A credit got no clear answer: see that it is not applied later.' : '';
  if (after === before) return `The balance is ${before}, as it was.${doubt}`;
  if (after === null)
    return `THE BALANCE MAY HAVE CHANGED: it was ${before}, and cannot be read now. Look up the calls above in your books.`;
  const cure = after < before ? `Add ${before - after}` : `Take ${after - before}`;
  return `THE BALANCE HAS CHANGED: it was ${before}, and is ${after}. ${cure} by hand, unless somebody else used the account meanwhile.`;
}
