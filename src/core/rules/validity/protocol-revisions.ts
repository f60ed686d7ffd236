import { FIRST_MODERN_REVISION, getProtocolEra, type Era, type Menu } from '../../model/menu.ts';
import type { SchemaDraft } from '../../schema/lint/meta-schema.ts';

const FIRST_WITH_DIALECT = '2025-11-25';

const servesOnlyBefore = ({ protocols = [] }: Menu, revision: string) =>
  protocols.length > 0 && protocols.every((served) => served < revision);

export const isKnownLegacy = (menu: Menu): boolean => servesOnlyBefore(menu, FIRST_MODERN_REVISION);

/** Returns the eras newest first. If the protocols are unknown, assumes the legacy era, which most servers use. */
export function listEras({ protocols }: Menu): Era[] {
  return protocols?.length ? [...new Set(protocols.toSorted().reverse().map(getProtocolEra))] : ['legacy'];
}

/** The dialect of a schema that declares none. Earlier revisions name no default, and their SDKs use draft-07. */
export const getDefaultDraft = (menu: Menu): SchemaDraft =>
  servesOnlyBefore(menu, FIRST_WITH_DIALECT) ? 'draft-07' : '2020-12';
