export * from './library/fixture-resolvers.ts';
export * from './library/fixture-sessions.ts';
export * from './library/scripted-model.ts';
