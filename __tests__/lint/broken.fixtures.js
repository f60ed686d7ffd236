export const FIXTURES = {};
