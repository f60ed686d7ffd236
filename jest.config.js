const common = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': '<rootDir>/__tests__/support/transform.js' },
};

export default {
  projects: [
    // Unit tests import the source and start no process. Integration tests need a fresh dist/.
    { ...common, displayName: 'unit', testMatch: ['<rootDir>/__tests__/**/*.unit.test.js'] },
    {
      ...common,
      displayName: 'integration',
      testMatch: ['<rootDir>/__tests__/**/*.test.js'],
      testPathIgnorePatterns: ['\\.unit\\.test\\.js$'],
    },
  ],
  // Most integration tests start real processes; this only catches a hang.
  testTimeout: 120_000,
  maxWorkers: '100%',
  coverageProvider: 'v8',
  collectCoverageFrom: ['src/**/*.ts', '!**/*.d.ts'],
};
