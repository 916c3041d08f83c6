/** Names the tests that were left out. With PITBOSS_TEST_COMPLETE=1, any of them fails the run. */
export default class LeftOutReporter {
  #error;

  constructor({ testNamePattern }) {
    this.chosen = new RegExp(testNamePattern ?? '', 'i');
  }

  onRunComplete(_contexts, { testResults }) {
    const leftOut = testResults
      .flatMap((file) => file.testResults)
      .filter((test) => !['passed', 'failed'].includes(test.status) && this.chosen.test(test.fullName));
    if (leftOut.length === 0) return;
    console.error(
      `\nLeft out (${leftOut.length}):\n${leftOut.map((test) => `  ${test.fullName}`).join('\n')}`,
    );
    if (process.env.PITBOSS_TEST_COMPLETE !== '1') return;
    this.#error = new Error('PITBOSS_TEST_COMPLETE is set, so no test may be left out.');
    console.error(this.#error.message);
  }

  getLastError() {
    return this.#error;
  }
}
