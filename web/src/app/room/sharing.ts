/** Whose secrets a shared device shows. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { tableKey, useKept } from "../../ui/kept";
import { type Connection, NO_SEAT, useConnection } from "../connection";
import { ownSeats } from "./company";

interface Sharing {
  connection: Connection;
  /** Whether secrets wait until someone says who they are. */
  isShared: boolean;
  /** Their seat, or NO_SEAT under the cover. On a device of one's own there is none. */
  holder: number | undefined;
  setHolder(seat: number): void;
}

export function useSharing(id: string, token: string | null): Sharing {
  // When all but one have left, it may still be in other hands. So this lasts until that one looks.
  const [wasShared, setShared] = useKept(tableKey(id, "shared"), false);
  // It is never kept, so a reload brings the cover back.
  const [holder, setHolder] = useState(wasShared ? NO_SEAT : undefined);
  const connection = useConnection(id, token, holder);
  const { latest, failure } = connection;
  const own = latest ? ownSeats(latest.room) : [];
  const isShared = Boolean(latest && latest.status !== "over") && (own.length > 1 || wasShared);

  useLayoutEffect(() => {
    if (isShared && !wasShared) setShared(true);
    if (wasShared && own.length === 1 && holder === own[0]) setShared(false);
    if (failure?.code === "bad_token" && holder !== undefined) setHolder(NO_SEAT);
    else if (isShared && holder === undefined) setHolder(NO_SEAT);
    else if (latest && !isShared && own.length < 2) setHolder(undefined);
  });
  useEffect(() => {
    const cover = () => isShared && document.hidden && setHolder(NO_SEAT);
    document.addEventListener("visibilitychange", cover);
    return () => document.removeEventListener("visibilitychange", cover);
  }, [isShared]);
  return { connection, isShared, holder, setHolder };
}
