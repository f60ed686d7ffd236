export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
  // Most tests start real processes; this only catches a hang.
  testTimeout: 120_000,
  maxWorkers: '100%',
};
