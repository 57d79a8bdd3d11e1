export * from './library/scripted-model.ts';
