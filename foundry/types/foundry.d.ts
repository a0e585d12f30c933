// Fits the published Foundry declarations to this module and to the Draw Steel system.

import type { api } from "../module/main.mjs";

type Application = foundry.applications.api.ApplicationV2;
type HeaderControl = foundry.applications.api.ApplicationV2.HeaderControlsEntry;

/** Foundry 13 reads `name`, `condition` and `callback`; Foundry 14 reads the other three. */
type MenuEntry = foundry.applications.ux.ContextMenu.Entry<HTMLElement> & {
  label: string;
  visible(entry: HTMLElement): boolean;
  onClick(event: Event, entry: HTMLElement): void;
};

/** The module never reads a monster's prepared data, so only the type's name matters. */
declare class Monster extends foundry.abstract.TypeDataModel<
  { ev: foundry.data.fields.NumberField },
  Actor.Implementation
> {}

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface DataModelConfig {
    Actor: { npc: typeof Monster };
  }

  interface ModuleConfig {
    oddsmith: { api: typeof api };
  }

  interface RequiredModules {
    oddsmith: true;
  }

  namespace Hooks {
    // The declarations lack the first hook, and give the second one control in place of a list.
    interface HookConfig {
      getActorContextOptions(
        directory: Application & {
          collection:
            | foundry.documents.collections.Actors
            | foundry.documents.collections.CompendiumCollection<"Actor">;
        },
        entries: MenuEntry[],
      ): void;
      getHeaderControlsDocumentSheetV2(
        sheet: Application & { document: foundry.abstract.Document.Any },
        controls: (HeaderControl & { onClick?(): void })[],
      ): void;
    }
  }
}
