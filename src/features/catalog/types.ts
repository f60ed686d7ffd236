import type { JsonObject } from '../../core/model/json.ts';

export interface CatalogSettings {
  /** The tool that searches operations. Guessed where absent. */
  search?: string;
  /** Its parameter for the words to search for. Guessed where absent. */
  query?: string;
  /** Sent with every search. */
  arguments?: JsonObject;
  /** The most searches in one crawl. */
  budget: number;
}

/** Why a crawl stopped. */
export interface FailedSearch {
  kind: 'limited' | 'failed' | 'unreadable' | 'dried-up' | 'unsteady';
  query: string;
  text?: string;
}
