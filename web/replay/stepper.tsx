import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Felt } from '../felt/felt';
import { signedMoney, toneOf } from '../shared/money';
import type { Played } from './evidence';
import { MoneySoFar } from './money-so-far';
import { stepsOf, timeInRound } from './steps';

const STEP_MS = 700;

export function Stepper(played: Played) {
  const { log, currency } = played;
  const steps = useMemo(() => stepsOf(played), [log]);
  const last = steps.length - 1;
  const [index, setIndex] = useState(last);
  const [running, setRunning] = useState(false);
  const go = (to: number, run = false) => {
    setIndex(Math.max(0, Math.min(to, last)));
    setRunning(run && to < last);
  };
  useEffect(() => {
    const timer = running ? setTimeout(() => go(index + 1, true), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [running, index]);

  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const item = list.current?.children[index] as HTMLElement;
    list.current?.scrollTo({ top: item.offsetTop - list.current.clientHeight / 2 });
  }, [index]);

  const [opened] = log;
  const step = steps[index];
  if (opened?.type !== 'round_opened' || !step) return null;
  return (
    <>
      <Felt rules={opened.rules} currency={currency} scene={step.scene} />
      <div class="panel row transport">
        <button class="primary" onClick={() => go(running || index < last ? index : 0, !running)}>
          {running ? 'Pause' : 'Play'}
        </button>
        <button aria-keyshortcuts="ArrowLeft" onClick={() => go(index - 1)}>
          Back
        </button>
        <button aria-keyshortcuts="ArrowRight" onClick={() => go(index + 1)}>
          Next
        </button>
        <input
          type="range"
          aria-label="Step"
          aria-valuetext={step.text}
          min={0}
          max={last}
          value={index}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <p aria-live="polite" data-testid="step">
          <span class="muted">
            {index + 1}/{steps.length}
          </span>{' '}
          {step.text}
        </p>
      </div>
      <div class="side-by-side">
        <ol class="panel steps" aria-label="Steps" ref={list}>
          {steps.map(({ at, text, moved }, line) => (
            <li
              key={line}
              class={line > index ? 'muted' : undefined}
              aria-current={line === index ? 'step' : undefined}
              onClick={() => go(line)}
            >
              <time class="muted" dateTime={at} title={at}>
                {timeInRound(at, opened.at)}
              </time>{' '}
              <span>{text}</span>
              {moved !== 0 && <b class={toneOf(moved)}>{signedMoney(moved, currency)}</b>}
            </li>
          ))}
        </ol>
        <MoneySoFar bets={step.scene.bets} currency={currency} />
      </div>
    </>
  );
}
