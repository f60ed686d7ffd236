import type { JsonObject } from '../../core/model/json.ts';

export interface CatalogSettings {
  /** The tool that searches operations. It is guessed if this is absent. */
  search?: string;
  /** The name of that tool's query parameter. It is guessed if this is absent. */
  query?: string;
  /** Sent with every search. */
  arguments?: JsonObject;
  /** The maximum number of searches in one crawl. */
  budget: number;
}

/** Why a crawl stopped. */
export interface FailedSearch {
  kind: 'rate-limited' | 'failed' | 'unreadable' | 'empty-on-repeat' | 'inconsistent';
  query: string;
  text?: string;
}
