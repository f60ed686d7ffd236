// A place in a witness, with the schemas that both versions have for it.
import { field, type Json, type JsonObject } from '../../model/json.ts';
import type { CompiledSchema, SchemaPosition } from '../compiled-schema.ts';
import type { Solver } from '../solver/solver.ts';
import { getKind, type JsonKind } from '../terms.ts';
import type { UnionOption } from '../union-option.ts';
import { listStatedValues, type ValueSource } from './candidates.ts';
import type { ValuePath } from './draft.ts';

/** The version that accepts the witness is `own`. The `other` one rejects it. */
export interface Versions {
  solver: Solver;
  own: CompiledSchema;
  other: CompiledSchema;
}

export interface Place {
  path: ValuePath;
  name: string;
  position: SchemaPosition;
  /** One for each union option of the other version that the surrounding value could be meant for. */
  otherPositions: SchemaPosition[];
  inherited: Json[];
  parentParts: JsonObject[];
}

const MAX_OTHER_OPTIONS = 20;

export class Slot implements ValueSource {
  /** The union option that the value belongs to. */
  readonly option: UnionOption | undefined;
  readonly otherOptions: UnionOption[];
  readonly stated: Json[];
  readonly name: string;
  readonly parts: JsonObject[];
  readonly inherited: Json[];
  readonly parentParts: JsonObject[];

  constructor(
    readonly versions: Versions,
    readonly place: Place,
    value: Json,
  ) {
    const { solver, own } = versions;
    solver.terms.budget.spend(50);
    const ofKind = (options: UnionOption[], kind: JsonKind) => options.filter(({ kinds }) => kinds.includes(kind));
    const options = ofKind(place.position.options, getKind(value));
    const isChosen = (option: UnionOption) => solver.evaluate(own.getIntendedValues(option), value) === true;
    this.option = options.length > 1 ? options.find(isChosen) : options[0];
    this.otherOptions = place.otherPositions
      .flatMap((position) => ofKind(position.options, getKind(value)))
      .slice(0, MAX_OTHER_OPTIONS);
    this.name = place.name;
    this.parts = this.option?.parts ?? [];
    this.inherited = place.inherited;
    this.parentParts = place.parentParts;
    this.stated = listStatedValues(this);
  }

  isIntended(value: Json): boolean {
    return this.versions.solver.evaluate(this.place.position.intended, value) === true;
  }

  isAcceptedByOther(value: Json): boolean {
    return this.place.otherPositions.some(({ accepted }) => this.versions.solver.evaluate(accepted, value) === true);
  }

  getProperty(option: UnionOption, name: string): Place {
    const { own, other } = this.versions;
    return {
      path: [...this.place.path, name],
      name,
      parentParts: option.parts,
      position: own.getProperty(option, name),
      otherPositions: this.otherOptions.map((each) => other.getProperty(each, name)),
      inherited: this.stated.map((value) => field(value, name)).filter((value) => value !== undefined),
    };
  }

  /** An array's description often quotes single items. */
  getItem(option: UnionOption, index: number): Place {
    const { own, other } = this.versions;
    return {
      path: [...this.place.path, index],
      name: this.name,
      parentParts: this.parentParts,
      position: own.getItem(option, index),
      otherPositions: this.otherOptions.map((each) => other.getItem(each, index)),
      inherited: this.stated.flatMap((value) => (Array.isArray(value) ? value.slice(index, index + 1) : [value])),
    };
  }
}
