import fc from 'fast-check';
import { isImplausible, judgeClocks } from './judge-clocks';

const START = Date.UTC(2030, 0, 1);
const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];
const LOOK_EVERY = 500;

/** Instances and a database. Each machine's clock is true time plus an error that a test can set. */
class Installation {
  now = START;
  databaseError = 0;
  readonly row = { offset: 0, offsetSetAt: 0, latestWrite: 0 };
  readonly instances: { own: number | null; wallError: number }[] = [];

  readings({ own, wallError }) {
    const alone = this.instances.every((instance) => instance.own === null);
    return { ...this.row, own, alone, database: this.now + this.databaseError, wall: this.now + wallError };
  }

  start(wallError = 0) {
    this.instances.push({ own: null, wallError });
    return this.look(this.instances.at(-1));
  }

  look(instance) {
    const { own, offset } = judgeClocks(this.readings(instance));
    if (offset !== this.row.offset) Object.assign(this.row, { offset, offsetSetAt: own });
    this.row.latestWrite = Math.max(this.row.latestWrite, own);
    instance.own = own;
    return instance;
  }

  pass(ms: number, running = this.instances) {
    for (let passed = 0; passed < ms; passed += LOOK_EVERY) {
      this.now += LOOK_EVERY;
      for (const instance of running) instance.own += LOOK_EVERY;
      for (const instance of running) this.look(instance);
    }
  }

  errors() {
    return this.instances.map(({ own }) => own - this.now);
  }
}

function twoInstances() {
  const installation = new Installation();
  installation.start();
  installation.start();
  return installation;
}

it('no steps of single machines move the time of a running or a starting instance', () => {
  const size = fc.constantFrom(0, 3 * SECOND, 2 * MINUTE, 30 * DAY, -3 * SECOND, -2 * MINUTE, -30 * DAY);
  const machine = fc.constantFrom('database', 0, 1);
  const step = fc.record({ machine, size, seconds: fc.integer({ min: 1, max: 90 }), starts: fc.boolean() });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 8 }), (steps) => {
      const installation = twoInstances();
      for (const { machine, size, seconds, starts } of steps) {
        const setError = (error) => {
          if (machine === 'database') installation.databaseError = error;
          else installation.instances[machine].wallError = error;
        };
        setError(size);
        installation.pass(seconds * SECOND);
        if (starts) installation.start(machine === 'database' ? 0 : size);
        setError(0);
        if (starts) installation.instances.at(-1).wallError = 0;
        installation.pass(SECOND);
        expect(new Set(installation.errors())).toEqual(new Set([0]));
      }
      expect(installation.row.offset).toBe(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});

describe('when all machines are set', () => {
  function setAllBy(error: number) {
    const installation = twoInstances();
    installation.databaseError = error;
    for (const instance of installation.instances) instance.wallError = error;
    return installation;
  }

  it('forward, the later time is believed after a minute', () => {
    const installation = setAllBy(10 * MINUTE);
    installation.pass(59 * SECOND);
    expect(installation.errors()).toEqual([0, 0]);
    installation.pass(3 * SECOND);
    expect(installation.errors()).toEqual([10 * MINUTE, 10 * MINUTE]);
  });

  it('forward for a moment, an instance that starts meanwhile keeps the time of the others', () => {
    const installation = setAllBy(30 * DAY);
    installation.pass(SECOND);
    installation.start(30 * DAY);
    installation.pass(SECOND);
    expect(installation.errors()).toEqual([0, 0, 0]);
  });

  it('back, time runs slower until it has met theirs', () => {
    const installation = setAllBy(-MINUTE);
    installation.pass(10 * MINUTE);
    expect(installation.errors()[0] / SECOND).toBeCloseTo(-30, -1);
    installation.pass(12 * MINUTE);
    expect([installation.errors(), installation.row.offset]).toEqual([[-MINUTE, -MINUTE], 0]);
  });
});

it('an instance that was paused, with its timers, takes up the time of the others', () => {
  const installation = twoInstances();
  installation.pass(5 * MINUTE, [installation.instances[0]]);
  installation.pass(LOOK_EVERY, [...installation.instances].reverse());
  expect([installation.errors(), installation.row.offset]).toEqual([[0, 0], 0]);
});

describe('an instance that starts alone', () => {
  function afterAnHoursStop(databaseError: number) {
    const installation = twoInstances();
    installation.instances.length = 0;
    installation.pass(60 * MINUTE);
    installation.databaseError = databaseError;
    const readings = installation.readings({ own: null, wallError: 0 });
    const judgement = judgeClocks(readings);
    return { own: judgement.own, refused: isImplausible(readings, judgement) };
  }

  it("takes the database's time", () => {
    expect(afterAnHoursStop(0)).toEqual({ own: START + 60 * MINUTE, refused: false });
  });

  it('never goes back behind the last write', () => {
    expect(afterAnHoursStop(-30 * DAY)).toEqual({ own: START, refused: false });
  });

  it('refuses a database that is days ahead of it', () => {
    expect(afterAnHoursStop(30 * DAY).refused).toBe(true);
  });
});
