import { action } from './engine.ts';

void action();
