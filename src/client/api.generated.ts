// Generated from openapi.json by "npm run openapi". Do not edit.

export interface paths {
    "/health/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tell whether the process runs */
        get: operations["getLiveness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/health/ready": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Tell whether requests can be served */
        get: operations["getReadiness"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List keys */
        get: operations["listKeys"];
        put?: never;
        /** Create a key */
        post: operations["createKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/current": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the caller's own key
         * @description Its role tells a page what to offer.
         */
        get: operations["getCurrentKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a key
         * @description It puts a name to the `keyId` of a record, a transfer or a change.
         */
        get: operations["getKey"];
        put?: never;
        post?: never;
        /**
         * Revoke a key
         * @description The key stops at once, and the tokens that it issued within 5 seconds.
         */
        delete: operations["revokeKey"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/keys/{id}/retirement": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Retire a key, and let its players play on
         * @description The key stops, but the tokens, launches and links that it made go on. Revoke a key that has leaked, also after its retirement.
         */
        post: operations["retireKey"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the operator's settings */
        get: operations["getOperator"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the operator's settings, or stop all play
         * @description A stop holds on every instance once it is answered. Open rounds are played out.
         */
        patch: operations["changeOperator"];
        trace?: never;
    };
    "/v1/presets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the presets */
        get: operations["listPresets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List tables
         * @description A publishable key sees only those that take guests.
         */
        get: operations["listTables"];
        put?: never;
        /** Create a table */
        post: operations["createTable"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a table */
        get: operations["getTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change a table's limits, rules or status
         * @description The change holds for every round opened after the answer. An open round keeps what it opened with.
         */
        patch: operations["changeTable"];
        trace?: never;
    };
    "/v1/tables/{id}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a table's changes */
        get: operations["listTableChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List players */
        get: operations["listPlayers"];
        put?: never;
        /** Create a player, or find the one with this external id */
        post: operations["createPlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a player */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Rename, block or unblock a player, or set their reality checks */
        patch: operations["changePlayer"];
        trace?: never;
    };
    "/v1/players/{id}/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's blocks, unblocks and erasure */
        get: operations["listPlayerChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/limits": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's limits, and what is left of each */
        get: operations["listLimits"];
        put?: never;
        /**
         * Set, change or lift a limit on losses, stakes or deposits
         * @description A token sets the player's own limit, and a key the operator's. Both hold. A player's loosening waits 24 hours, and holds once they post it again after its `effectiveAt`.
         */
        post: operations["setLimit"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/exclusions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's exclusions, past ones too */
        get: operations["listExclusions"];
        put?: never;
        /**
         * Exclude a player, for a time or for ever
         * @description Nobody can shorten it. An open round is played out, and withdrawals work.
         */
        post: operations["excludePlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/currencies/{code}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a currency */
        get: operations["getCurrency"];
        /**
         * Declare a currency
         * @description ISO 4217 codes and the play money `FUN` need no declaration. The decimals can be changed until a table or a wallet uses the currency.
         */
        put: operations["declareCurrency"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/currencies": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List declared currencies */
        get: operations["listCurrencies"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Deposit or withdraw */
        post: operations["createTransfer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/transfers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List transfers, or find one by its reference */
        get: operations["listTransfers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/wallets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's wallets */
        get: operations["listWallets"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/ledger-entries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a player's ledger entries */
        get: operations["listLedgerEntries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/totals": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Add up a player's money for a period
         * @description Money counts by when it moved. Play from the operator's wallet counts too, also where a credit is still on its way.
         */
        get: operations["listPlayerTotals"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Correct a player's balance, up or down
         * @description It is signed, and counts neither as a deposit nor as play. It changes the Pitboss wallet only: the operator's own wallet is never called.
         */
        post: operations["createAdjustment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/adjustments": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List adjustments, or find one by its reference */
        get: operations["listAdjustments"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List sessions */
        get: operations["listSessions"];
        put?: never;
        /** Seat a player at a table, or renew their tokens */
        post: operations["openSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a session */
        get: operations["getSession"];
        put?: never;
        post?: never;
        /**
         * Leave the table
         * @description Its token goes on reading for a day. An idle session ends by itself.
         */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/reality-checks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Say that the player has seen their time and net result
         * @description The interval starts again, also if the check was not yet due.
         */
        post: operations["acknowledgeRealityCheck"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/balance": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask the operator's wallet for the balance, as after a deposit
         * @description At a table that Pitboss funds the balance is always true, and this only reads the session.
         */
        post: operations["askBalance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/operator/wallet": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the settings of the operator's own wallet */
        get: operations["getOperatorWallet"];
        /**
         * Say where the operator's own wallet is
         * @description Tables with `funding: operator` stake from it. Try it first with `pitboss wallet check`.
         */
        put: operations["setOperatorWallet"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/wallet-transactions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the debits, credits and rollbacks sent to the operator's wallet */
        get: operations["listWalletTransactions"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/wallet-transactions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a wallet transaction */
        get: operations["getWalletTransaction"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/wallet-transactions/{id}/retries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a pending or held credit or rollback now
         * @description The answer does not wait for the wallet. From now on it is sent until the wallet confirms it.
         */
        post: operations["retryWalletTransaction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/wallet-transactions/{id}/closure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Close a pending or held credit or rollback, unsent
         * @description For one that has been settled in another way. If a try is on its way just then and succeeds, it becomes `confirmed`.
         */
        post: operations["closeWalletTransaction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/launches": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Seat a player, and make the link that opens their game
         * @description Makes the player if need be, and ends their session at another table unless it has an open bet. The session's earlier tokens and launches stop.
         */
        post: operations["createLaunch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/launched-session": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Exchange a launch for its session's tokens
         * @description The bearer is the value of `launch` in the link's fragment, and no other route takes it. It works once. Send a random `Idempotency-Key` and keep it: only a repeat with that key gets the answer again.
         */
        post: operations["redeemLaunch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/guests": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Seat a guest, with play money
         * @description A guest who cannot meet the table's minimum and has no open bet is raised to the currency's `guestBalance`. Their session at another table is ended, unless it has an open bet.
         */
        post: operations["seatGuest"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bet, opening a round or joining the open one
         * @description A private table deals at once. A shared one deals when everybody is ready, or at `bettingDeadline`.
         */
        post: operations["placeBets"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a round's actions */
        get: operations["listRoundActions"];
        put?: never;
        /**
         * Answer a decision
         * @description A decision is answered once, so a double click cannot hit twice.
         */
        post: operations["takeAction"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/bets": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Take back your bets before the deal
         * @description Bets behind them are returned too. A round that is left with no bet is void.
         */
        delete: operations["withdrawBets"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List rounds */
        get: operations["listRounds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a round */
        get: operations["getRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a round's log */
        get: operations["listRoundEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/void": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** End an unfinished round, and return its open stakes */
        post: operations["voidRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/shoes/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a shoe */
        get: operations["getShoe"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/sessions/{id}/stream": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Follow a session's game, live
         * @description A `snapshot`, then every log event and `seats_changed`, in order. Resumed, it goes on with no gap, repeat or snapshot. If the database loses commits, a new `snapshot` replaces all that was told. `table_changed` and `balance_changed` come within about 2 seconds, and may come again after a resumption. It ends with `session_ended`, or when its token stops.
         */
        get: operations["streamSession"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}/erasure": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Erase a player's name and external id
         * @description It cannot be undone. A block, an exclusion and limits pass to the next player with the same `externalId`. Repeat it until it is answered with 200.
         */
        post: operations["erasePlayer"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the feed of events
         * @description It holds all that was committed before the request. Asking again with `after` set to `nextAfter` never misses or repeats an event.
         */
        get: operations["listFeedEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List webhooks */
        get: operations["listWebhooks"];
        put?: never;
        /**
         * Create a webhook
         * @description Each event from now on is posted to it at least once, in no promised order.
         */
        post: operations["createWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a webhook */
        get: operations["getWebhook"];
        put?: never;
        post?: never;
        /** Delete a webhook */
        delete: operations["deleteWebhook"];
        options?: never;
        head?: never;
        /**
         * Change or pause a webhook, or rotate its secret
         * @description Events that have failed are then tried again at once.
         */
        patch: operations["changeWebhook"];
        trace?: never;
    };
    "/v1/webhooks/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test event
         * @description Posts one signed `webhook.test`, and waits for the answer. It is not retried.
         */
        post: operations["testWebhook"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/webhooks/{id}/redeliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a period again
         * @description The events keep their ids, and new ones do not wait for them. The period may be older than the webhook.
         */
        post: operations["redeliverEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/replay": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Play a finished round again, and check it
         * @description The engine is given the logged rules, bets and actions. The `shuffle` check is `pending` until the shoe retires.
         */
        get: operations["replayRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get a finished round's receipt
         * @description `pitboss verify` checks it offline. It names no player.
         */
        get: operations["getReceipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/details": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the names and balances around a finished round
         * @description They are not signed, so no receipt holds them.
         */
        get: operations["getRoundDetails"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link to a finished round's replay
         * @description It opens that one round in `/replay`, with no key. It stops when it expires, or when the key behind it is revoked.
         */
        post: operations["createRoundLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/linked-round": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the round that a link opens
         * @description The bearer is the value of `link` in the link's fragment. No other route takes it.
         */
        get: operations["getLinkedRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/signing-keys": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the public keys that sign records
         * @description Save the answer once, and give it to `pitboss verify --keys` from then on.
         */
        get: operations["listSigningKeys"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/checkpoint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the signed head of the log
         * @description Keep it away from the server: `pitboss verify --checkpoint` then catches a history that was rewritten, even with the real key.
         */
        get: operations["getCheckpoint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/consistency": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Prove that one size of the log extends another */
        get: operations["getConsistencyProof"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the log, or a range of it
         * @description `pitboss verify` checks the file offline. One that lacks its last line, the checkpoint, was cut off.
         */
        get: operations["exportLog"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/reconciliation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Check wallets against the ledger, and the ledger against rounds
         * @description Money counts by when it moved. Even for a period it reads all the operator's ledger, and takes longer as that grows.
         */
        get: operations["reconcile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/rounds.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download rounds as CSV
         * @description UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula has an apostrophe before it.
         */
        get: operations["exportRoundsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/cards.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download dealt cards as CSV
         * @description UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula has an apostrophe before it.
         */
        get: operations["exportCardsCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/audit/ledger-entries.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download ledger entries as CSV
         * @description UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula has an apostrophe before it.
         */
        get: operations["exportLedgerCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/revenue": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See what play has earned, by day, table or player
         * @description Rounds count by when they finished, whoever funds them. It holds every round that had finished when the request came.
         */
        get: operations["getRevenueReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/revenue.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the revenue report as CSV
         * @description UTF-8 with a byte-order mark. Text that a spreadsheet would run as a formula has an apostrophe before it.
         */
        get: operations["exportRevenueCsv"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Work out the house edge of a set of rules, and of side bets
         * @description Rules that the server has not met before take about a second.
         */
        post: operations["analyseRules"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/odds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a table's house edge */
        get: operations["getTableOdds"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/odds/hand": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Find the best play of a hand
         * @description From a shoe that lacks only the cards named. Where the dealer peeks, the values are those after a peek that found no natural.
         */
        post: operations["analyseHand"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rounds/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Find the best answer to an open decision
         * @description It goes by the deciding hand and the upcard, out of a full shoe, and by no other card.
         */
        get: operations["getHint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/reports/rtp": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Compare each table's actual return with its theoretical one
         * @description Rounds count by when they finished. The theoretical return assumes the best play.
         */
        get: operations["getRtpReport"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        FieldError: {
            /**
             * @description A JSON pointer into the body, or `/name` for a query parameter or header.
             * @example /bets/0/amount
             */
            pointer: string;
            /** @example amount must be a whole number. */
            detail: string;
        };
        /** @description An RFC 9457 problem. Branch on `code`. */
        Problem: {
            /** @example urn:pitboss:problem:invalid_request */
            type: string;
            /** @example The request is not valid */
            title: string;
            /** @example 400 */
            status: number;
            /**
             * @description What went wrong, and what to do next.
             * @example amount must be a whole number.
             */
            detail: string;
            /**
             * @example invalid_request
             * @enum {string}
             */
            code: "invalid_request" | "unauthenticated" | "token_superseded" | "insufficient_funds" | "forbidden" | "wallet_refused" | "not_found" | "method_not_allowed" | "request_timeout" | "illegal_action" | "decision_closed" | "round_in_progress" | "betting_closed" | "box_taken" | "box_full" | "no_front_bet" | "already_bet" | "too_many_boxes" | "too_many_bets" | "total_too_large" | "commitment_changed" | "table_changed" | "table_full" | "table_closed" | "player_already_seated" | "player_blocked" | "player_active" | "player_erased" | "player_excluded" | "limit_reached" | "reality_check_due" | "too_soon" | "session_ended" | "launch_used" | "launch_expired" | "round_finished" | "round_not_finished" | "transaction_finished" | "already_exists" | "operator_funded" | "last_admin_key" | "too_many_webhooks" | "cursor_lost" | "request_in_flight" | "precondition_failed" | "payload_too_large" | "unsupported_media_type" | "bet_out_of_limits" | "idempotency_key_reused" | "sandbox_only" | "rate_limited" | "internal_error" | "unavailable" | "wallet_unavailable";
            /** @description With `invalid_request`. */
            errors?: components["schemas"]["FieldError"][];
            /** @description With `illegal_action`: the legal ones. */
            actions?: ("hit" | "stand" | "double" | "split" | "surrender" | "insure" | "follow" | "decline")[];
            /**
             * Format: int64
             * @description With `bet_out_of_limits`.
             * @example 500
             */
            minBet?: number;
            /**
             * Format: int64
             * @description With `bet_out_of_limits`.
             * @example 50000
             */
            maxBet?: number;
            /**
             * Format: int64
             * @description With `bet_out_of_limits`.
             * @example 100
             */
            betStep?: number;
            /**
             * @description With `bet_out_of_limits`, if the limits are those of a side bet.
             * @example pairs
             * @enum {string}
             */
            sideBet?: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * @description With `limit_reached`.
             * @example loss
             * @enum {string}
             */
            kind?: "loss" | "stake" | "deposit";
            /**
             * @description With `limit_reached`.
             * @example day
             * @enum {string}
             */
            period?: "day" | "week" | "month";
            /**
             * Format: int64
             * @description With `limit_reached`.
             * @example 500
             */
            remaining?: number;
            /**
             * Format: date-time
             * @description With `limit_reached`.
             * @example 2026-01-31T18:00:00.000Z
             */
            resetsAt?: string;
            /**
             * Format: date-time
             * @description With `player_excluded`. Null if it is permanent.
             * @example 2026-01-31T18:00:00.000Z
             */
            until?: string | null;
            /**
             * Format: date-time
             * @description With `too_soon`.
             * @example 2026-01-31T18:00:00.000Z
             */
            nextBetAt?: string;
            /**
             * @description With `player_already_seated`.
             * @example ses_3rKx9QaV7mT2cLw8d
             */
            sessionId?: string;
            /**
             * @description With `player_already_seated`, for a launch or a guest.
             * @example tbl_3rKx9QaV7mT2cLw8d
             */
            tableId?: string;
            /**
             * @description With a launch that opens no more.
             * @example de
             */
            language?: string | null;
            /**
             * @description With a launch that opens no more.
             * @example https://casino.example/lobby
             */
            lobbyUrl?: string | null;
            /**
             * @description With `round_in_progress`, `betting_closed` and `table_changed`.
             * @example rnd_3rKx9QaV7mT2cLw8d
             */
            roundId?: string;
            /**
             * @description With `wallet_refused`: the wallet's own code.
             * @example token_expired
             */
            reason?: string;
            /**
             * @description With `commitment_changed`.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            nextShoeCommitment?: string;
            /**
             * @description With `table_changed`: the version that a bet now gets.
             * @example 2
             */
            tableVersion?: number;
        };
        Health: {
            /**
             * @example ok
             * @enum {string}
             */
            status: "ok";
        };
        NewKey: {
            /**
             * @description What the key may do. Only a `publishable` one may be put into a web page.
             * @example operator
             * @enum {string}
             */
            role: "admin" | "operator" | "auditor" | "publishable";
            /**
             * @description A reminder of who holds it.
             * @example Lobby server
             */
            name: string;
            /**
             * Format: date-time
             * @description When the key stops. The sessions that it has opened go on. It cannot be put off later.
             */
            expiresAt?: string;
        };
        IssuedKey: {
            /** @example key_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @example operator
             * @enum {string}
             */
            role: "admin" | "operator" | "auditor" | "publishable";
            /** @example Lobby server */
            name: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            revokedAt: string | null;
            /**
             * @description Only an `active` key is let in.
             * @example active
             * @enum {string}
             */
            status: "active" | "expired" | "retired" | "revoked";
            /**
             * Format: date-time
             * @description When it expires or retires. Null for never.
             * @example null
             */
            expiresAt: string | null;
            /**
             * @description The admin who retired it.
             * @example null
             */
            retiredByKeyId: string | null;
            /**
             * Format: date-time
             * @description To within a minute. Its tokens' requests do not count.
             * @example 2026-01-31T18:00:00.000Z
             */
            lastUsedAt: string | null;
            /**
             * @description Shown this once: only its hash is stored.
             * @example pbk_example
             */
            secret: string;
        };
        Key: {
            /** @example key_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @example operator
             * @enum {string}
             */
            role: "admin" | "operator" | "auditor" | "publishable";
            /** @example Lobby server */
            name: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            revokedAt: string | null;
            /**
             * @description Only an `active` key is let in.
             * @example active
             * @enum {string}
             */
            status: "active" | "expired" | "retired" | "revoked";
            /**
             * Format: date-time
             * @description When it expires or retires. Null for never.
             * @example null
             */
            expiresAt: string | null;
            /**
             * @description The admin who retired it.
             * @example null
             */
            retiredByKeyId: string | null;
            /**
             * Format: date-time
             * @description To within a minute. Its tokens' requests do not count.
             * @example 2026-01-31T18:00:00.000Z
             */
            lastUsedAt: string | null;
        };
        KeyPage: {
            data: components["schemas"]["Key"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        KeyRetirement: {
            /**
             * @description How long the key still works, while its holders change over.
             * @default 0
             * @example 3600
             */
            graceSeconds?: number;
        };
        Operator: {
            /** @example opr_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example First operator */
            name: string;
            /** @example Europe/Malta */
            timeZone: string;
            frameOrigins: string[];
            /**
             * @example open
             * @enum {string}
             */
            play: "open" | "stopped";
            /**
             * Format: date-time
             * @description When play was last stopped or opened.
             * @example null
             */
            playChangedAt: string | null;
        };
        OperatorChanges: {
            /**
             * @description Bounds days, weeks (from Monday) and months in limits and reports.
             * @example Europe/Malta
             */
            timeZone?: string;
            /**
             * @description The sites that may show `/play` and a shared replay in a frame. It replaces the whole list.
             * @example [
             *       "https://casino.example"
             *     ]
             */
            frameOrigins?: string[];
            /**
             * @description `stopped` acts as if every table were closed, and `open` undoes that.
             * @enum {string}
             */
            play?: "open" | "stopped";
        };
        Rules: {
            /**
             * @description Packs of 52 in the shoe.
             * @example 6
             */
            decks: number;
            /**
             * @description `machine` shuffles for every round; `shoe` and `handheld` (1 or 2 decks) deal on to the cut card.
             * @example machine
             * @enum {string}
             */
            dealing: "machine" | "shoe" | "handheld";
            /**
             * @description The percentage of the cards before the cut card. Unused with `machine`.
             * @example 75
             */
            penetration: number;
            /**
             * @description Whether a shoe's first card is discarded or goes to the bottom.
             * @example discard
             * @enum {string}
             */
            burn: "discard" | "bottom";
            /**
             * @description Whether other players see a box's first two cards.
             * @example face_up
             * @enum {string}
             */
            playerCards: "face_up" | "face_down";
            /**
             * @description `peek`: the dealer takes a hole card and checks it. `none`: the second card comes last.
             * @example peek
             * @enum {string}
             */
            holeCard: "peek" | "none";
            /**
             * @description With no hole card: whether a dealer natural takes doubles and splits too.
             * @example all_bets
             * @enum {string}
             */
            dealerBlackjackTakes: "all_bets" | "original_bets";
            /**
             * @description Whether the dealer draws on a soft 17.
             * @example false
             */
            dealerHitsSoft17: boolean;
            /**
             * @description The odds paid on a natural.
             * @example 3:2
             * @enum {string}
             */
            blackjackPays: "3:2" | "7:5" | "6:5" | "1:1" | "2:1";
            /**
             * @description Which hands are offered insurance.
             * @example any
             * @enum {string}
             */
            insurance: "any" | "natural_only" | "none";
            /**
             * @description The two-card totals that may double. The ranges mean hard totals.
             * @example any
             * @enum {string}
             */
            doubleOn: "any" | "9-11" | "10-11" | "none";
            /**
             * @description Whether a split hand may double.
             * @example false
             */
            doubleAfterSplit: boolean;
            /**
             * @description The most hands that splitting may make in a box.
             * @example 4
             */
            maxHands: number;
            /**
             * @description Whether split aces may be split again.
             * @example false
             */
            resplitAces: boolean;
            /**
             * @description Whether split aces may draw more than one card.
             * @example false
             */
            hitSplitAces: boolean;
            /**
             * @description `late`: half the bet may be given up, unless the dealer has a natural. `early`: even then. `early_except_ace`: early, but never against an ace.
             * @example none
             * @enum {string}
             */
            surrender: "none" | "late" | "early" | "early_except_ace";
            /**
             * @description Betting boxes on the table.
             * @example 7
             */
            boxes: number;
            /**
             * @description The most boxes in which one player bets.
             * @example 3
             */
            maxBoxesPerPlayer: number;
            /**
             * @description Above 1, players may bet behind.
             * @example 1
             */
            maxBetsPerBox: number;
            /**
             * @description A hand that reaches so many cards wins, unless the dealer has a natural.
             * @example null
             */
            charlie?: number | null;
            /**
             * @description Whether a double may add less than the bet.
             * @example false
             */
            doubleForLess?: boolean;
            /**
             * @description What two cards must share to be split. By `rank`, K and T are no pair.
             * @example value
             * @enum {string}
             */
            splitBy?: "value" | "rank";
        };
        Preset: {
            /**
             * @example standard
             * @enum {string}
             */
            name: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            rules: components["schemas"]["Rules"];
        };
        PresetPage: {
            data: components["schemas"]["Preset"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        RuleChanges: {
            /** @description Packs of 52 in the shoe. */
            decks?: number;
            /**
             * @description `machine` shuffles for every round; `shoe` and `handheld` (1 or 2 decks) deal on to the cut card.
             * @enum {string}
             */
            dealing?: "machine" | "shoe" | "handheld";
            /** @description The percentage of the cards before the cut card. Unused with `machine`. */
            penetration?: number;
            /**
             * @description Whether a shoe's first card is discarded or goes to the bottom.
             * @enum {string}
             */
            burn?: "discard" | "bottom";
            /**
             * @description Whether other players see a box's first two cards.
             * @enum {string}
             */
            playerCards?: "face_up" | "face_down";
            /**
             * @description `peek`: the dealer takes a hole card and checks it. `none`: the second card comes last.
             * @enum {string}
             */
            holeCard?: "peek" | "none";
            /**
             * @description With no hole card: whether a dealer natural takes doubles and splits too.
             * @enum {string}
             */
            dealerBlackjackTakes?: "all_bets" | "original_bets";
            /** @description Whether the dealer draws on a soft 17. */
            dealerHitsSoft17?: boolean;
            /**
             * @description The odds paid on a natural.
             * @enum {string}
             */
            blackjackPays?: "3:2" | "7:5" | "6:5" | "1:1" | "2:1";
            /**
             * @description Which hands are offered insurance.
             * @enum {string}
             */
            insurance?: "any" | "natural_only" | "none";
            /**
             * @description The two-card totals that may double. The ranges mean hard totals.
             * @enum {string}
             */
            doubleOn?: "any" | "9-11" | "10-11" | "none";
            /** @description Whether a split hand may double. */
            doubleAfterSplit?: boolean;
            /** @description The most hands that splitting may make in a box. */
            maxHands?: number;
            /** @description Whether split aces may be split again. */
            resplitAces?: boolean;
            /** @description Whether split aces may draw more than one card. */
            hitSplitAces?: boolean;
            /**
             * @description `late`: half the bet may be given up, unless the dealer has a natural. `early`: even then. `early_except_ace`: early, but never against an ace.
             * @enum {string}
             */
            surrender?: "none" | "late" | "early" | "early_except_ace";
            /** @description Betting boxes on the table. */
            boxes?: number;
            /** @description The most boxes in which one player bets. */
            maxBoxesPerPlayer?: number;
            /** @description Above 1, players may bet behind. */
            maxBetsPerBox?: number;
            /** @description A hand that reaches so many cards wins, unless the dealer has a natural. */
            charlie?: number | null;
            /** @description Whether a double may add less than the bet. */
            doubleForLess?: boolean;
            /**
             * @description What two cards must share to be split. By `rank`, K and T are no pair.
             * @enum {string}
             */
            splitBy?: "value" | "rank";
        };
        /** @description What a side bet's lines pay, at so many to one. Each kind has its own lines. */
        Pays: {
            /** @description `pairs`: Pair of one suit. By default 25. */
            perfect?: number;
            /** @description `pairs`: Pair of one colour. By default 12. */
            coloured?: number;
            /** @description `pairs`: Pair of red and black. By default 6. */
            mixed?: number;
            /** @description `three_card`: Suited three of a kind. By default 100. */
            suited_trips?: number;
            /** @description `three_card`: Straight flush. By default 40. */
            straight_flush?: number;
            /** @description `three_card`: Three of a kind. By default 30. */
            trips?: number;
            /** @description `three_card`: Straight. By default 10. */
            straight?: number;
            /** @description `three_card`: Flush. By default 5. */
            flush?: number;
            /** @description `lucky_total`: Suited 7 7 7. By default 200. */
            suited_777?: number;
            /** @description `lucky_total`: Suited 6 7 8. By default 100. */
            suited_678?: number;
            /** @description `lucky_total`: 7 7 7. By default 50. */
            any_777?: number;
            /** @description `lucky_total`: 6 7 8. By default 30. */
            any_678?: number;
            /** @description `lucky_total`: Suited 21. By default 15. */
            suited_21?: number;
            /** @description `lucky_total`: Total of 21. By default 3. */
            total_21?: number;
            /** @description `lucky_total`: Total of 20. By default 2. */
            total_20?: number;
            /** @description `lucky_total`: Total of 19. By default 2. */
            total_19?: number;
            /** @description `dealer_bust`: Bust with 8 or more cards. By default 250. */
            cards_8?: number;
            /** @description `dealer_bust`: Bust with 7 cards. By default 50. */
            cards_7?: number;
            /** @description `dealer_bust`: Bust with 6 cards. By default 12. */
            cards_6?: number;
            /** @description `dealer_bust`: Bust with 5 cards. By default 4. */
            cards_5?: number;
            /** @description `dealer_bust`: Bust with 4 cards. By default 2. */
            cards_4?: number;
            /** @description `dealer_bust`: Bust with 3 cards. By default 2. */
            cards_3?: number;
        };
        NewSideBetOffer: {
            /**
             * @description `pairs`: The box's first two cards are of one rank. `three_card`: The box's first two cards and the upcard make a poker hand. `lucky_total`: The box's first two cards and the upcard make 19, 20 or 21. `dealer_bust`: The dealer busts. The more cards, the more it pays.
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * Format: int64
             * @description The least side bet. It need not be a multiple of `betStep`.
             * @example 100
             */
            minBet: number;
            /**
             * Format: int64
             * @description The greatest side bet.
             * @example 5000
             */
            maxBet: number;
            /**
             * @description The lines that differ from their defaults.
             * @example {
             *       "mixed": 5
             *     }
             */
            pays?: components["schemas"]["Pays"];
        };
        NewTable: {
            /**
             * @description What players see in the lobby.
             * @example Main floor
             */
            name: string;
            /**
             * @description An ISO 4217 code, a declared one, or `FUN` for a sandbox.
             * @example USD
             */
            currency: string;
            /**
             * Format: int64
             * @description The least bet; a multiple of `betStep`.
             * @example 500
             */
            minBet: number;
            /**
             * Format: int64
             * @description The greatest bet; a multiple of `betStep`.
             * @example 50000
             */
            maxBet: number;
            /**
             * Format: int64
             * @description Every bet is a multiple of this. By default the least that keeps payouts whole: 2, or 10 at 6:5 and 7:5.
             * @example 100
             */
            betStep?: number;
            /**
             * @description The rules to start from.
             * @default standard
             * @example atlantic-city
             * @enum {string}
             */
            preset?: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            /**
             * @description Rules on top of the preset.
             * @example {
             *       "dealing": "machine"
             *     }
             */
            rules?: components["schemas"]["RuleChanges"];
            /**
             * @description The side bets that it offers, each kind once.
             * @example []
             */
            sideBets?: components["schemas"]["NewSideBetOffer"][];
            /**
             * @description `private`: a game for each player. `shared`: one for all.
             * @default private
             * @enum {string}
             */
            seating?: "private" | "shared";
            /**
             * @description A `sandbox` lets bets stack the cards. It follows from the currency.
             * @enum {string}
             */
            mode?: "live" | "sandbox";
            /**
             * @description Whose wallet its stakes come from: the one that Pitboss keeps, or the operator's own.
             * @default pitboss
             * @enum {string}
             */
            funding?: "pitboss" | "operator";
            /**
             * @description A shared table's betting window.
             * @default 15
             */
            bettingSeconds?: number;
            /** @description Time for each decision: by default a day, or 30 at a shared table. */
            decisionSeconds?: number;
            /**
             * @description The least time from the deal of a player's last round, at any table, to their next bet.
             * @default 0
             */
            minRoundSeconds?: number;
        };
        SideBetOffer: {
            /**
             * @description `pairs`: The box's first two cards are of one rank. `three_card`: The box's first two cards and the upcard make a poker hand. `lucky_total`: The box's first two cards and the upcard make 19, 20 or 21. `dealer_bust`: The dealer busts. The more cards, the more it pays.
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * Format: int64
             * @example 100
             */
            minBet: number;
            /**
             * Format: int64
             * @example 5000
             */
            maxBet: number;
            /**
             * @description Every line, best first. Only the best one pays.
             * @example {
             *       "perfect": 25,
             *       "coloured": 12,
             *       "mixed": 6
             *     }
             */
            pays: components["schemas"]["Pays"];
        };
        Warning: {
            /**
             * @example countable_shoe
             * @enum {string}
             */
            code: "countable_shoe" | "player_advantage";
            /** @example The shoe is dealt on, so a card counter can beat this table. */
            detail: string;
            /**
             * @description The side bet that it is about. Absent for the main game.
             * @example pairs
             * @enum {string}
             */
            sideBet?: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
        };
        Table: {
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @description Raised by each change. In quotes, it is the `ETag`.
             * @example 1
             */
            version: number;
            /** @example Main floor */
            name: string;
            /** @example USD */
            currency: string;
            /**
             * @description How many digits of an amount lie after the decimal point.
             * @example 2
             */
            currencyDecimals: number;
            /**
             * Format: int64
             * @example 500
             */
            minBet: number;
            /**
             * Format: int64
             * @example 50000
             */
            maxBet: number;
            /**
             * Format: int64
             * @example 100
             */
            betStep: number;
            /**
             * @description What the rules started from.
             * @example standard
             * @enum {string}
             */
            preset: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            rules: components["schemas"]["Rules"];
            sideBets: components["schemas"]["SideBetOffer"][];
            /**
             * Format: int64
             * @description The most that one round can cost the house: all bets at their maximum, with the best hands and the best lines.
             * @example 600000
             */
            maxLiability: number;
            /**
             * @example private
             * @enum {string}
             */
            seating: "private" | "shared";
            /**
             * @example live
             * @enum {string}
             */
            mode: "live" | "sandbox";
            /**
             * @description Whose wallet its stakes come from.
             * @example pitboss
             * @enum {string}
             */
            funding: "pitboss" | "operator";
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "closed";
            /** @example 15 */
            bettingSeconds: number;
            /** @example 86400 */
            decisionSeconds: number;
            /**
             * @description The least time between the starts of a player's rounds.
             * @example 0
             */
            minRoundSeconds: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            updatedAt: string;
            /** @description Ways in which these rules can lose the house money. */
            warnings: components["schemas"]["Warning"][];
            /**
             * @description Whether its currency is worth nothing.
             * @example false
             */
            playMoney: boolean;
            /**
             * @description Whether the operator has stopped all play. A token then reads `status` as `closed`; staff read the table's own.
             * @example false
             */
            stopped: boolean;
            /**
             * @description How many sessions are open.
             * @example 2
             */
            seated: number;
            /**
             * @description The most sessions that a shared table takes; null for a private one.
             * @example 7
             */
            capacity: number | null;
            /** @description The boxes that sessions hold at a shared table. */
            heldBoxes: number[];
        };
        TablePage: {
            data: components["schemas"]["Table"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        /** @description `currency`, `seating`, `mode` and `funding` never change. */
        TableChanges: {
            /** @description What players see in the lobby. */
            name?: string;
            /**
             * Format: int64
             * @description The least bet.
             * @example 1000
             */
            minBet?: number;
            /**
             * Format: int64
             * @description The greatest bet.
             */
            maxBet?: number;
            /**
             * Format: int64
             * @description Every bet is a multiple of this.
             */
            betStep?: number;
            /**
             * @description Merged into the present rules.
             * @example {
             *       "surrender": "late"
             *     }
             */
            rules?: components["schemas"]["RuleChanges"];
            /** @description Replaces the whole list, so a line that is left out has its default again. `[]` removes them all. */
            sideBets?: components["schemas"]["NewSideBetOffer"][];
            /**
             * @description A closed table takes no new session or bet.
             * @enum {string}
             */
            status?: "open" | "closed";
            /** @description A shared table's betting window. */
            bettingSeconds?: number;
            /** @description Time for each decision. */
            decisionSeconds?: number;
            /** @description The least time from the deal of a player's last round, at any table, to their next bet. */
            minRoundSeconds?: number;
        };
        TableSettings: {
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @description Raised by each change. In quotes, it is the `ETag`.
             * @example 1
             */
            version: number;
            /** @example Main floor */
            name: string;
            /** @example USD */
            currency: string;
            /**
             * @description How many digits of an amount lie after the decimal point.
             * @example 2
             */
            currencyDecimals: number;
            /**
             * Format: int64
             * @example 500
             */
            minBet: number;
            /**
             * Format: int64
             * @example 50000
             */
            maxBet: number;
            /**
             * Format: int64
             * @example 100
             */
            betStep: number;
            /**
             * @description What the rules started from.
             * @example standard
             * @enum {string}
             */
            preset: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            rules: components["schemas"]["Rules"];
            sideBets: components["schemas"]["SideBetOffer"][];
            /**
             * Format: int64
             * @description The most that one round can cost the house: all bets at their maximum, with the best hands and the best lines.
             * @example 600000
             */
            maxLiability: number;
            /**
             * @example private
             * @enum {string}
             */
            seating: "private" | "shared";
            /**
             * @example live
             * @enum {string}
             */
            mode: "live" | "sandbox";
            /**
             * @description Whose wallet its stakes come from.
             * @example pitboss
             * @enum {string}
             */
            funding: "pitboss" | "operator";
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "closed";
            /** @example 15 */
            bettingSeconds: number;
            /** @example 86400 */
            decisionSeconds: number;
            /**
             * @description The least time between the starts of a player's rounds.
             * @example 0
             */
            minRoundSeconds: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            updatedAt: string;
            /** @description Ways in which these rules can lose the house money. */
            warnings: components["schemas"]["Warning"][];
        };
        TableChange: {
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description The admin key that made the change.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * @description That key's name.
             * @example Floor manager
             */
            keyName: string;
            /**
             * Format: date-time
             * @description When that key was revoked, if it was.
             * @example null
             */
            keyRevokedAt: string | null;
            before: components["schemas"]["TableSettings"];
            after: components["schemas"]["TableSettings"];
        };
        TableChangePage: {
            data: components["schemas"]["TableChange"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        NewPlayer: {
            /**
             * @description The player's id in your own system. White space around it does not make it another.
             * @example user-1815
             */
            externalId: string;
            /**
             * @description What others at the table see.
             * @example Ada
             */
            displayName?: string;
        };
        Player: {
            /** @example ply_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example user-1815 */
            externalId: string;
            /** @example Ada */
            displayName: string | null;
            /**
             * @example active
             * @enum {string}
             */
            status: "active" | "blocked";
            /**
             * @description Whether an exclusion is in force.
             * @example false
             */
            excluded: boolean;
            /**
             * Format: date-time
             * @description Null unless it is in force and has an end.
             * @example null
             */
            excludedUntil: string | null;
            /**
             * @description The interval that holds: the shorter of the next two.
             * @example 1800
             */
            realityCheckSeconds: number | null;
            /** @example 1800 */
            ownRealityCheckSeconds: number | null;
            /** @example 3600 */
            operatorRealityCheckSeconds: number | null;
            /**
             * Format: date-time
             * @description When their name and external id were erased.
             * @example null
             */
            erasedAt: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        /** @description The request succeeded, but may not do what its sender meant. */
        RequestWarning: {
            /**
             * @example empty_period
             * @enum {string}
             */
            code: "client_seed_unused" | "cut_unused" | "stack_unused" | "ready_unused" | "empty_period" | "plus_read_as_space" | "too_many_decimals" | "wallet_not_called" | "parameter_ignored" | "body_ignored";
            /** @example from equals to, so the period is empty. */
            detail: string;
        };
        PlayerPage: {
            data: components["schemas"]["Player"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        PlayerHistoryEntry: {
            /**
             * @example blocked
             * @enum {string}
             */
            type: "blocked" | "unblocked" | "erased";
            /** @example Chargeback, ticket 4471 */
            reason: string | null;
            /**
             * @description The key that did it.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
        };
        PlayerHistoryPage: {
            data: components["schemas"]["PlayerHistoryEntry"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        PlayerChanges: {
            /**
             * @description `null` clears the name.
             * @example Ada
             */
            displayName?: string | null;
            /**
             * @description A blocked player gets no new session, bet or deposit. Only an admin unblocks.
             * @enum {string}
             */
            status?: "active" | "blocked";
            /** @description Why the `status` changes; it is kept only if that does. An erasure leaves it, so name no person in it. */
            reason?: string;
            /** @description The time at play between two reality checks. A token sets the player's own, and a key the operator's; `null` clears that one. It is the only field for a token. */
            realityCheckSeconds?: number | null;
        };
        /** @description It has either `amount` or `lift: true`. */
        NewLimit: {
            /**
             * @description What is counted. A loss is stakes less returns.
             * @example loss
             * @enum {string}
             */
            kind: "loss" | "stake" | "deposit";
            /**
             * @description In the operator's time zone. A week starts on Monday.
             * @example day
             * @enum {string}
             */
            period: "day" | "week" | "month";
            /**
             * @description A limit covers one currency.
             * @example USD
             */
            currency: string;
            /**
             * Format: int64
             * @description The most for each period.
             * @example 10000
             */
            amount?: number;
            /** @description `true` removes the limit. */
            lift?: boolean;
        };
        LimitChange: {
            /** @example lim_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @example loss
             * @enum {string}
             */
            kind: "loss" | "stake" | "deposit";
            /**
             * @example day
             * @enum {string}
             */
            period: "day" | "week" | "month";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description Null if it lifts the limit.
             * @example 10000
             */
            amount: number | null;
            /**
             * @example player
             * @enum {string}
             */
            setBy: "player" | "operator";
            /**
             * @description One that is `waiting` holds once it is posted again after its `effectiveAt`.
             * @example in_force
             * @enum {string}
             */
            status: "in_force" | "waiting";
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            effectiveAt: string;
        };
        Limit: {
            /** @example lim_3rKx9QaV7mT2cLw8d */
            id: string;
            /**
             * @example loss
             * @enum {string}
             */
            kind: "loss" | "stake" | "deposit";
            /**
             * @example day
             * @enum {string}
             */
            period: "day" | "week" | "month";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description The most for each period.
             * @example 10000
             */
            amount: number;
            /**
             * @example player
             * @enum {string}
             */
            setBy: "player" | "operator";
            /**
             * @description One that is `waiting` holds once it is posted again after its `effectiveAt`.
             * @example in_force
             * @enum {string}
             */
            status: "in_force" | "waiting";
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            effectiveAt: string;
            /**
             * Format: int64
             * @description In this period. A loss is negative while the player is ahead.
             * @example 2500
             */
            used: number;
            /**
             * Format: int64
             * @description `amount` less `used`, and at least 0.
             * @example 7500
             */
            remaining: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            resetsAt: string;
            /**
             * @description The player's loosening that waits.
             * @example null
             */
            pending: components["schemas"]["LimitChange"] | null;
        };
        LimitPage: {
            data: components["schemas"]["Limit"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        /** @description It has either `until` or `permanent: true`. */
        NewExclusion: {
            /**
             * Format: date-time
             * @description When it ends by itself.
             * @example 2099-01-31T18:00:00Z
             */
            until?: string;
            /** @description `true` for an exclusion that never ends. */
            permanent?: boolean;
            /** @description Kept with it, and never signed. */
            reason?: string;
        };
        Exclusion: {
            /** @example exc_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * Format: date-time
             * @description Null if it is permanent.
             * @example 2026-01-31T18:00:00.000Z
             */
            until: string | null;
            /** @example false */
            permanent: boolean;
            /**
             * @description A token is not shown the operator's reason.
             * @example A break
             */
            reason: string | null;
            /**
             * @example player
             * @enum {string}
             */
            setBy: "player" | "operator";
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        ExclusionPage: {
            data: components["schemas"]["Exclusion"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        NewCurrency: {
            /**
             * @description How many digits of an amount lie after the decimal point.
             * @example 2
             */
            decimals: number;
            /** @description Whether it is worth nothing. It is set when the currency is first declared, and never for an ISO code. */
            playMoney?: boolean;
            /**
             * Format: int64
             * @description What a guest starts with. Only for play money. Without it, its tables take no guests.
             */
            guestBalance?: number;
        };
        Currency: {
            /** @example GOLD */
            code: string;
            /** @example 2 */
            decimals: number;
            /** @example true */
            playMoney: boolean;
            /**
             * Format: int64
             * @description Null if its tables take no guests.
             * @example 100000
             */
            guestBalance: number | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        CurrencyPage: {
            data: components["schemas"]["Currency"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        NewTransfer: {
            /**
             * @description Into the wallet, or out of it.
             * @example deposit
             * @enum {string}
             */
            type: "deposit" | "withdrawal";
            /**
             * @description The wallet's currency.
             * @example USD
             */
            currency: string;
            /**
             * Format: int64
             * @description In the currency's smallest unit.
             * @example 100000
             */
            amount: number;
            /**
             * @description Your own id for this transfer. Each moves money once, ever. White space around it does not make it another.
             * @example payment-7731
             */
            reference: string;
        };
        Transfer: {
            /** @example trf_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @example deposit
             * @enum {string}
             */
            type: "deposit" | "withdrawal";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @example 100000
             */
            amount: number;
            /** @example payment-7731 */
            reference: string;
            /**
             * Format: int64
             * @description The wallet's balance just after this transfer.
             * @example 100000
             */
            balance: number;
            /**
             * @description The key that made it.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        TransferPage: {
            data: components["schemas"]["Transfer"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        Wallet: {
            /** @example USD */
            currency: string;
            /**
             * @description How many digits of an amount lie after the decimal point.
             * @example 2
             */
            currencyDecimals: number;
            /**
             * @description Whether the currency is worth nothing.
             * @example false
             */
            playMoney: boolean;
            /**
             * Format: int64
             * @description Stakes in an open round have already left it.
             * @example 99000
             */
            balance: number;
        };
        WalletPage: {
            data: components["schemas"]["Wallet"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        LedgerEntry: {
            /** @example ent_1042 */
            id: string;
            /**
             * @example stake
             * @enum {string}
             */
            type: "deposit" | "withdrawal" | "stake" | "refund" | "payout" | "adjustment";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description Signed, from the player's side.
             * @example -1000
             */
            amount: number;
            /**
             * Format: int64
             * @example 99000
             */
            balanceAfter: number;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string | null;
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string | null;
            /** @example null */
            transferId: string | null;
            /** @example null */
            adjustmentId: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
        };
        LedgerEntryPage: {
            data: components["schemas"]["LedgerEntry"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        PlayerTotals: {
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: int64
             * @description Into the Pitboss wallet.
             * @example 100000
             */
            deposits: number;
            /**
             * Format: int64
             * @description Out of the Pitboss wallet.
             * @example 0
             */
            withdrawals: number;
            /**
             * Format: int64
             * @description Corrections by an admin, signed from the player's side. No other sum holds them.
             * @example 0
             */
            adjustments: number;
            /**
             * Format: int64
             * @description Every stake, from either wallet: open, voided and taken back ones too.
             * @example 5000
             */
            staked: number;
            /**
             * Format: int64
             * @description Payouts and refunds.
             * @example 3000
             */
            returned: number;
            /**
             * Format: int64
             * @description The part of `returned` that only gave stakes back, unplayed.
             * @example 1000
             */
            refunded: number;
            /**
             * Format: int64
             * @description `returned` less `staked`.
             * @example -2000
             */
            net: number;
        };
        PlayerTotalsPage: {
            data: components["schemas"]["PlayerTotals"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        NewAdjustment: {
            /**
             * @description The wallet's currency.
             * @example USD
             */
            currency: string;
            /**
             * Format: int64
             * @description What to add to the balance; negative to take money off.
             * @example 1500
             */
            amount: number;
            /**
             * @description Your own id for this adjustment. Each moves money once, ever. Transfers have a set of their own.
             * @example ticket-4471
             */
            reference: string;
            /**
             * @description Why. Keys can read it; players cannot. An erasure leaves it, so name no person in it.
             * @example Bet placed twice during an outage
             */
            reason: string;
            /** @description The round that it corrects: one in which this player bet. */
            roundId?: string;
        };
        Adjustment: {
            /** @example adj_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description Signed, from the player's side.
             * @example 1500
             */
            amount: number;
            /** @example ticket-4471 */
            reference: string;
            /** @example Bet placed twice during an outage */
            reason: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string | null;
            /**
             * Format: int64
             * @description The wallet's balance just after this adjustment.
             * @example 101500
             */
            balance: number;
            /**
             * @description The key that made it.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        AdjustmentPage: {
            data: components["schemas"]["Adjustment"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        NewSession: {
            /**
             * @description Who sits down.
             * @example ply_3rKx9QaV7mT2cLw8d
             */
            playerId: string;
            /**
             * @description Where.
             * @example tbl_3rKx9QaV7mT2cLw8d
             */
            tableId: string;
            /** @description A box whose front bet is kept for this session. */
            box?: number;
            /** @description Your own token for the player, which is only ever sent back to your wallet. A table with `funding: operator` needs it, and others ignore it. A renewal without one keeps the last. */
            walletToken?: string;
        };
        OpenedSession: {
            /** @example ses_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description The key that issued its newest tokens.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * @description The box that it holds.
             * @example 3
             */
            box: number | null;
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "ended";
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: int64
             * @description The player's balance now.
             * @example 100000
             */
            balance: number;
            /**
             * Format: int64
             * @description So far. Bets that were taken back do not count.
             * @example 0
             */
            staked: number;
            /**
             * Format: int64
             * @description So far.
             * @example 0
             */
            returned: number;
            /**
             * Format: int64
             * @description `returned` less `staked`.
             * @example 0
             */
            net: number;
            /**
             * Format: date-time
             * @description From when the table's `minRoundSeconds` allows a bet. Null if it allows one now.
             * @example null
             */
            nextBetAt: string | null;
            /**
             * @description The player's interval that holds.
             * @example null
             */
            realityCheckSeconds: number | null;
            /**
             * Format: date-time
             * @description From when bets wait for a reality check. Null without an interval, and once the session has ended.
             * @example null
             */
            realityCheckAt: string | null;
            /**
             * @description The game's open round.
             * @example null
             */
            currentRoundId: string | null;
            /**
             * @description Null once the session has ended.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            nextShoeId: string | null;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            nextShoeCommitment: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            endedAt: string | null;
            /**
             * @description For the player's browser or app, as its bearer credential.
             * @example pbt_example
             */
            token: string;
            /**
             * @description Opens this session's stream, and nothing else.
             * @example pbs_example
             */
            streamToken: string;
        };
        Session: {
            /** @example ses_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description The key that issued its newest tokens.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * @description The box that it holds.
             * @example 3
             */
            box: number | null;
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "ended";
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: int64
             * @description The player's balance now.
             * @example 100000
             */
            balance: number;
            /**
             * Format: int64
             * @description So far. Bets that were taken back do not count.
             * @example 0
             */
            staked: number;
            /**
             * Format: int64
             * @description So far.
             * @example 0
             */
            returned: number;
            /**
             * Format: int64
             * @description `returned` less `staked`.
             * @example 0
             */
            net: number;
            /**
             * Format: date-time
             * @description From when the table's `minRoundSeconds` allows a bet. Null if it allows one now.
             * @example null
             */
            nextBetAt: string | null;
            /**
             * @description The player's interval that holds.
             * @example null
             */
            realityCheckSeconds: number | null;
            /**
             * Format: date-time
             * @description From when bets wait for a reality check. Null without an interval, and once the session has ended.
             * @example null
             */
            realityCheckAt: string | null;
            /**
             * @description The game's open round.
             * @example null
             */
            currentRoundId: string | null;
            /**
             * @description Null once the session has ended.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            nextShoeId: string | null;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            nextShoeCommitment: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            endedAt: string | null;
        };
        SessionPage: {
            data: components["schemas"]["Session"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        WalletBalanceCall: {
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @description Your own id for the player.
             * @example user-1042
             */
            externalId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /**
             * @description As you gave it to the session.
             * @example your-own-token
             */
            walletToken: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example USD */
            currency: string;
        };
        WalletBalance: {
            /**
             * Format: int64
             * @description The player's balance after the call.
             * @example 99000
             */
            balance: number;
        };
        WalletRefusal: {
            /**
             * @description Any other word reaches the player as the `reason` of `wallet_refused`.
             * @example insufficient_funds
             */
            code: string;
        };
        WalletDebitCall: {
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @description Your own id for the player.
             * @example user-1042
             */
            externalId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /**
             * @description As you gave it to the session.
             * @example your-own-token
             */
            walletToken: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example USD */
            currency: string;
            /**
             * @description Apply each one once. It is the `webhook-id` too.
             * @example txn_3rKx9QaV7mT2cLw8d
             */
            transactionId: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /**
             * Format: int64
             * @description In the currency's smallest unit.
             * @example 1000
             */
            amount: number;
            /**
             * @example bet
             * @enum {string}
             */
            reason: "bet" | "double" | "split" | "insurance";
        };
        WalletCreditCall: {
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @description Your own id for the player.
             * @example user-1042
             */
            externalId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /**
             * @description As you gave it to the session.
             * @example your-own-token
             */
            walletToken: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example USD */
            currency: string;
            /**
             * @description Apply each one once. It is the `webhook-id` too.
             * @example txn_3rKx9QaV7mT2cLw8d
             */
            transactionId: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /**
             * Format: int64
             * @description In the currency's smallest unit.
             * @example 1000
             */
            amount: number;
            /**
             * @description True for the player's last credit of the round, which may be 0.
             * @example true
             */
            roundClosed: boolean;
        };
        WalletRollbackCall: {
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @description Your own id for the player.
             * @example user-1042
             */
            externalId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /**
             * @description As you gave it to the session.
             * @example your-own-token
             */
            walletToken: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example USD */
            currency: string;
            /**
             * @description Apply each one once. It is the `webhook-id` too.
             * @example txn_3rKx9QaV7mT2cLw8d
             */
            transactionId: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /**
             * Format: int64
             * @description In the currency's smallest unit.
             * @example 1000
             */
            amount: number;
            /**
             * @description The debit's `transactionId`.
             * @example txn_3rKx9QaV7mT2cLw8d
             */
            debitId: string;
        };
        OperatorWalletSettings: {
            /**
             * @description Calls go to this address, followed by `/debit` and the like.
             * @example https://casino.example/wallet
             */
            url: string;
            /**
             * @description How long a call may take, in milliseconds.
             * @default 3000
             */
            timeoutMs?: number;
            /**
             * @description Makes a new secret. Both then sign for a day.
             * @default false
             */
            rotateSecret?: boolean;
        };
        OperatorWallet: {
            /** @example https://casino.example/wallet */
            url: string;
            /** @example 3000 */
            timeoutMs: number;
            /**
             * @description Signs each call. It is shown only when it is made.
             * @example whsec_example
             */
            secret?: string;
        };
        WalletTransaction: {
            /**
             * @description The `transactionId` that the wallet gets.
             * @example txn_3rKx9QaV7mT2cLw8d
             */
            id: string;
            /**
             * @example credit
             * @enum {string}
             */
            type: "debit" | "credit" | "rollback";
            /**
             * @example confirmed
             * @enum {string}
             */
            status: "pending" | "confirmed" | "refused" | "rolled_back" | "held" | "closed";
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description If none of its debits stands, this round may never have opened.
             * @example rnd_3rKx9QaV7mT2cLw8d
             */
            roundId: string;
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @example 2000
             */
            amount: number;
            /**
             * @description What a debit is for.
             * @example null
             * @enum {string|null}
             */
            reason: "bet" | "double" | "split" | "insurance" | null;
            /**
             * @description The debit that a rollback undoes.
             * @example null
             */
            debitId: string | null;
            /**
             * @description Whether it is the player's last credit of the round.
             * @example true
             */
            roundClosed: boolean;
            /**
             * @description How often it has been sent.
             * @example 1
             */
            attempts: number;
            /**
             * @description Why a try last failed, or why a debit was not played.
             * @example null
             */
            lastError: string | null;
            /**
             * Format: date-time
             * @description When a pending credit or rollback is next sent.
             * @example null
             */
            nextAttemptAt: string | null;
            /**
             * @description The admin key that closed it.
             * @example null
             */
            closedKeyId: string | null;
            /** @example null */
            closedReason: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        WalletTransactionPage: {
            data: components["schemas"]["WalletTransaction"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        WalletTransactionClosure: {
            /**
             * @description Why it is never to be sent.
             * @example Paid by hand, ticket 4471
             */
            reason: string;
        };
        NewLaunch: {
            /**
             * @description The player's id in your own system. White space around it does not make it another.
             * @example user-1815
             */
            externalId: string;
            /**
             * @description What others at the table see.
             * @example Ada
             */
            displayName?: string;
            /**
             * @description Where the player sits down.
             * @example tbl_3rKx9QaV7mT2cLw8d
             */
            tableId: string;
            /** @description Your own token for the player, which is only ever sent back to your wallet. A table with `funding: operator` needs it, and others ignore it. A renewal without one keeps the last. */
            walletToken?: string;
            /**
             * @description The page's language, if it has that one.
             * @example de
             */
            language?: string;
            /**
             * Format: uri
             * @description Where the page leads back to.
             * @example https://casino.example/lobby
             */
            lobbyUrl?: string;
            /**
             * Format: uri
             * @description Where the player deposits.
             * @example https://casino.example/cashier
             */
            cashierUrl?: string;
        };
        Launch: {
            /**
             * @description Opens `/play`, once. It holds no token.
             * @example https://blackjack.example/play?operator=opr_example#launch=pbl_example
             */
            url: string;
            /**
             * Format: date-time
             * @description Five minutes from now.
             * @example 2026-01-31T18:00:00.000Z
             */
            expiresAt: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
        };
        LaunchedSession: {
            /** @example ses_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description The key that issued its newest tokens.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * @description The box that it holds.
             * @example 3
             */
            box: number | null;
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "ended";
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: int64
             * @description The player's balance now.
             * @example 100000
             */
            balance: number;
            /**
             * Format: int64
             * @description So far. Bets that were taken back do not count.
             * @example 0
             */
            staked: number;
            /**
             * Format: int64
             * @description So far.
             * @example 0
             */
            returned: number;
            /**
             * Format: int64
             * @description `returned` less `staked`.
             * @example 0
             */
            net: number;
            /**
             * Format: date-time
             * @description From when the table's `minRoundSeconds` allows a bet. Null if it allows one now.
             * @example null
             */
            nextBetAt: string | null;
            /**
             * @description The player's interval that holds.
             * @example null
             */
            realityCheckSeconds: number | null;
            /**
             * Format: date-time
             * @description From when bets wait for a reality check. Null without an interval, and once the session has ended.
             * @example null
             */
            realityCheckAt: string | null;
            /**
             * @description The game's open round.
             * @example null
             */
            currentRoundId: string | null;
            /**
             * @description Null once the session has ended.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            nextShoeId: string | null;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            nextShoeCommitment: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            endedAt: string | null;
            /**
             * @description For the player's browser or app, as its bearer credential.
             * @example pbt_example
             */
            token: string;
            /**
             * @description Opens this session's stream, and nothing else.
             * @example pbs_example
             */
            streamToken: string;
            /** @description The sites that may frame the page, and that it may post messages to. */
            frameOrigins: string[];
            /** @example de */
            language: string | null;
            /** @example https://casino.example/lobby */
            lobbyUrl: string | null;
            /** @example https://casino.example/cashier */
            cashierUrl: string | null;
        };
        NewGuest: {
            /**
             * @description A table whose currency has a `guestBalance`.
             * @example tbl_3rKx9QaV7mT2cLw8d
             */
            tableId: string;
            /**
             * @description What others at the table see of a new guest.
             * @example Ada
             */
            displayName?: string;
            /** @description Brings the same guest back. One that names nobody makes a new guest. */
            guestSecret?: string;
        };
        GuestSession: {
            /** @example ses_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description The key that issued its newest tokens.
             * @example key_3rKx9QaV7mT2cLw8d
             */
            keyId: string;
            /**
             * @description The box that it holds.
             * @example 3
             */
            box: number | null;
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "ended";
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: int64
             * @description The player's balance now.
             * @example 100000
             */
            balance: number;
            /**
             * Format: int64
             * @description So far. Bets that were taken back do not count.
             * @example 0
             */
            staked: number;
            /**
             * Format: int64
             * @description So far.
             * @example 0
             */
            returned: number;
            /**
             * Format: int64
             * @description `returned` less `staked`.
             * @example 0
             */
            net: number;
            /**
             * Format: date-time
             * @description From when the table's `minRoundSeconds` allows a bet. Null if it allows one now.
             * @example null
             */
            nextBetAt: string | null;
            /**
             * @description The player's interval that holds.
             * @example null
             */
            realityCheckSeconds: number | null;
            /**
             * Format: date-time
             * @description From when bets wait for a reality check. Null without an interval, and once the session has ended.
             * @example null
             */
            realityCheckAt: string | null;
            /**
             * @description The game's open round.
             * @example null
             */
            currentRoundId: string | null;
            /**
             * @description Null once the session has ended.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            nextShoeId: string | null;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            nextShoeCommitment: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            endedAt: string | null;
            /**
             * @description For the player's browser or app, as its bearer credential.
             * @example pbt_example
             */
            token: string;
            /**
             * @description Opens this session's stream, and nothing else.
             * @example pbs_example
             */
            streamToken: string;
            /** @description The sites that may frame the page, and that it may post messages to. */
            frameOrigins: string[];
            /**
             * @description Keep it in the browser: only its hash is stored.
             * @example pbg_example
             */
            guestSecret: string;
        };
        /** @description The amount on each kind of side bet. */
        SideStakes: {
            /**
             * Format: int64
             * @description The box's first two cards are of one rank.
             */
            pairs?: number;
            /**
             * Format: int64
             * @description The box's first two cards and the upcard make a poker hand.
             */
            three_card?: number;
            /**
             * Format: int64
             * @description The box's first two cards and the upcard make 19, 20 or 21.
             */
            lucky_total?: number;
            /**
             * Format: int64
             * @description The dealer busts. The more cards, the more it pays.
             */
            dealer_bust?: number;
        };
        NewBet: {
            /**
             * Format: int64
             * @description Within the table's limits.
             * @example 1000
             */
            amount: number;
            /** @description By default the session's, or else the lowest that is neither bet nor held. */
            box?: number;
            /**
             * @description Plays behind the front bet in `box`.
             * @default false
             */
            behind?: boolean;
            /** @description On top of `amount`, within the limits of the table's `sideBets`. */
            sideBets?: components["schemas"]["SideStakes"];
        };
        BetRequest: {
            /** @description All are taken, or none. An empty list only sets `ready`. */
            bets: components["schemas"]["NewBet"][];
            /**
             * @description Goes into the shuffle, if this round opens a shoe. Send a fresh random one with each bet. Without a bet it is not used, and `warnings` says so.
             * @example k3v9-lucky
             */
            clientSeed?: string;
            /** @description Where to cut a new shoe, in percent. A round goes by its bets' first cut. */
            cut?: number;
            /** @description The `nextShoeCommitment` that you saw. If it has changed, the bet is refused. */
            shoeCommitment?: string;
            /** @description The table's `version` that the player was shown. If the bet would have other terms, it is refused. */
            tableVersion?: number;
            /**
             * @description At a shared table, `false` keeps the betting window open for this session.
             * @default true
             */
            ready?: boolean;
            /** @description Sandbox only: the cards to deal first, in dealing order. A round keeps its first stack. */
            stack?: string[];
        };
        Cards: {
            /**
             * @description Null for a card that the caller may not see.
             * @example [
             *       "8S",
             *       "8D"
             *     ]
             */
            cards: (string | null)[];
            /**
             * @description Of the cards that the caller sees.
             * @example 16
             */
            total: number;
            /**
             * @description Whether an ace counts 11.
             * @example false
             */
            soft: boolean;
        };
        Hand: {
            /**
             * @description Null for a card that the caller may not see.
             * @example [
             *       "8S",
             *       "8D"
             *     ]
             */
            cards: (string | null)[];
            /**
             * @description Of the cards that the caller sees.
             * @example 16
             */
            total: number;
            /**
             * @description Whether an ace counts 11.
             * @example false
             */
            soft: boolean;
            /**
             * @description Its number in the box, which it keeps.
             * @example 1
             */
            hand: number;
            /**
             * @example playing
             * @enum {string}
             */
            status: "playing" | "stood" | "bust" | "blackjack" | "surrendered";
        };
        Box: {
            /** @example 1 */
            box: number;
            /** @description In playing order. */
            hands: components["schemas"]["Hand"][];
        };
        Insurance: {
            /**
             * Format: int64
             * @example 500
             */
            amount: number;
            /**
             * Format: int64
             * @example 0
             */
            returned: number;
        };
        SideBet: {
            /**
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * Format: int64
             * @example 100
             */
            amount: number;
            /**
             * @description The line that has won. Null while it is open, and after a loss or a void.
             * @example null
             * @enum {string|null}
             */
            line: "perfect" | "coloured" | "mixed" | "suited_trips" | "straight_flush" | "trips" | "straight" | "flush" | "suited_777" | "suited_678" | "any_777" | "any_678" | "suited_21" | "total_21" | "total_20" | "total_19" | "cards_8" | "cards_7" | "cards_6" | "cards_5" | "cards_4" | "cards_3" | null;
            /**
             * Format: int64
             * @description The stake is part of this.
             * @example 0
             */
            returned: number;
        };
        Stake: {
            /** @example 1 */
            hand: number;
            /**
             * Format: int64
             * @example 1000
             */
            stake: number;
            /**
             * @description Null while it is open.
             * @example null
             * @enum {string|null}
             */
            outcome: "win" | "blackjack" | "push" | "refunded" | "void" | "surrender" | "lose" | "bust" | null;
            /**
             * Format: int64
             * @description The stake is part of this.
             * @example 0
             */
            returned: number;
        };
        Bet: {
            /** @example bet_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /**
             * @description For keys only.
             * @example ply_3rKx9QaV7mT2cLw8d
             */
            playerId?: string;
            /** @example Ada */
            displayName: string | null;
            /**
             * @description Whether it is the caller's.
             * @example true
             */
            mine: boolean;
            /** @example 1 */
            box: number;
            /** @example false */
            behind: boolean;
            /**
             * Format: int64
             * @example 1000
             */
            amount: number;
            /**
             * Format: int64
             * @description So far, with side bets, doubles, splits and insurance.
             * @example 1000
             */
            staked: number;
            /**
             * Format: int64
             * @description So far.
             * @example 0
             */
            returned: number;
            /** @example null */
            insurance: components["schemas"]["Insurance"] | null;
            /** @example [] */
            sideBets: components["schemas"]["SideBet"][];
            /** @description The hands that it rides on, in playing order. */
            hands: components["schemas"]["Stake"][];
        };
        Decision: {
            /** @example rnd_3rKx9QaV7mT2cLw8d-9 */
            id: string;
            /**
             * @example play
             * @enum {string}
             */
            kind: "play" | "insurance" | "follow_double" | "follow_split" | "early_surrender";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /** @example 1 */
            box: number;
            /** @example 1 */
            hand: number;
            /**
             * @description What the rules allow, whatever the balance. Only for the player who decides.
             * @example [
             *       "hit",
             *       "stand",
             *       "double",
             *       "split"
             *     ]
             */
            actions?: ("hit" | "stand" | "double" | "split" | "surrender" | "insure" | "follow" | "decline")[];
            /**
             * Format: int64
             * @description The most that `insure` takes, or `double` where it may be for less.
             */
            maxAmount?: number;
            /**
             * Format: date-time
             * @description Then the table stands or declines for the player.
             * @example 2026-01-31T18:00:00.000Z
             */
            deadline: string;
        };
        Round: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @description Null before the deal.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            shoeId: string | null;
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * @example playing
             * @enum {string}
             */
            status: "betting" | "playing" | "settled" | "void";
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * Format: date-time
             * @example null
             */
            finishedAt: string | null;
            /**
             * Format: date-time
             * @description While betting: when the deal comes at the latest.
             * @example null
             */
            bettingDeadline: string | null;
            /**
             * @description The `seq` of its newest event. Of two views of a round, the higher is the later.
             * @example 9
             */
            lastSeq: number;
            /**
             * @example {
             *       "cards": [
             *         "9S",
             *         null
             *       ],
             *       "total": 9,
             *       "soft": false
             *     }
             */
            dealer: components["schemas"]["Cards"];
            /** @description Those in play, from first base. Empty before the deal. */
            boxes: components["schemas"]["Box"][];
            /** @description In the order in which they were placed. */
            bets: components["schemas"]["Bet"][];
            /** @description The open ones. */
            decisions: components["schemas"]["Decision"][];
            /**
             * Format: int64
             * @description For a token: its player's balance.
             * @example 99000
             */
            balance?: number;
            /**
             * @description For keys: an admin's reason for voiding it.
             * @example null
             */
            voidReason?: string | null;
            /**
             * @description The game's next shoe; null once the game has ended.
             * @example sho_3rKx9QaV7mT2cLw8d
             */
            nextShoeId: string | null;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            nextShoeCommitment: string | null;
            /**
             * @description What this request added to the log.
             * @example []
             */
            events: components["schemas"]["RoundEvent"][];
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        ActionRequest: {
            /**
             * @description The `id` of one of the round's `decisions`.
             * @example rnd_3rKx9QaV7mT2cLw8d-9
             */
            decisionId: string;
            /**
             * @description One of that decision's `actions`.
             * @example stand
             * @enum {string}
             */
            type: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "follow" | "decline";
            /**
             * Format: int64
             * @description For `insure`, by default half the bet; and for `double` under `doubleForLess`, by default the bet.
             */
            amount?: number;
        };
        RoundPage: {
            data: components["schemas"]["Round"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        EventList: {
            data: components["schemas"]["RoundEvent"][];
        };
        ActionList: {
            data: components["schemas"]["ActionTakenEvent"][];
        };
        VoidRequest: {
            /**
             * @description Why. Keys can read it; players cannot.
             * @example Dealt during maintenance
             */
            reason: string;
        };
        Shoe: {
            /** @example sho_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /**
             * @example retired
             * @enum {string}
             */
            status: "next" | "active" | "retired";
            /**
             * @example machine
             * @enum {string|null}
             */
            retiredReason: "machine" | "cut_card" | "too_few_cards" | "rules_changed" | "game_ended" | "recovered" | null;
            /**
             * @description For a next shoe, as the table's rules now are.
             * @example 6
             */
            decks: number;
            /**
             * @example discard
             * @enum {string}
             */
            burn: "discard" | "bottom";
            /**
             * @description The SHA-256 of the server seed.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            commitment: string;
            clientSeeds: string[];
            /** @example 50 */
            cut: number | null;
            /**
             * @description Null until the shoe is retired.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            serverSeed: string | null;
            /**
             * @description A sandbox round's own shoe, which claims no fairness.
             * @example false
             */
            stacked: boolean;
            /**
             * @description A stacked shoe's first cards, once it is retired.
             * @example null
             */
            stack: string[] | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            committedAt: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            retiredAt: string | null;
        };
        Seat: {
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example Ada */
            displayName: string | null;
            /**
             * @description The box that it holds.
             * @example 3
             */
            box: number | null;
            /**
             * @description Whether it has bet, and waits for the deal.
             * @example false
             */
            ready: boolean;
        };
        /** @description The first message of a stream that is not resumed. */
        Snapshot: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "snapshot";
            seats: components["schemas"]["Seat"][];
            /** @description The open round, as the caller may see it. */
            round: components["schemas"]["Round"] | null;
        };
        /** @description All the seats, after any of them has changed. */
        SeatsChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seats_changed";
            seats: components["schemas"]["Seat"][];
        };
        /** @description The table was changed, closed or opened, or all play was stopped or opened. Read it again. */
        TableChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_changed";
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example 2 */
            tableVersion: number;
            /**
             * @description `closed` also while play is stopped.
             * @example open
             * @enum {string}
             */
            status: "open" | "closed";
        };
        /** @description A transfer or an adjustment has changed this session's player's balance. */
        BalanceChanged: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "balance_changed";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description When the message was made.
             * @example 100000
             */
            balance: number;
        };
        /** @description The last message of a session that has ended. */
        SessionEnded: {
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session_ended";
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
        };
        ErasureRequest: {
            /**
             * @description Why. Keys can read it afterwards, so name no person in it.
             * @example Asked for by the player, ticket 4471
             */
            reason?: string;
        };
        FeedPage: {
            /** @description Oldest first. Empty only when you have caught up. */
            data: components["schemas"]["FeedEvent"][];
            /**
             * @description Send it as `after` next time.
             * @example evt_000000000042_9f2c41d07be35a688c10f4a9
             */
            nextAfter: string;
        };
        NewWebhook: {
            /**
             * @description Where events are posted.
             * @example https://casino.example/pitboss/events
             */
            url: string;
            /**
             * @description Only these types. Without it, all.
             * @example [
             *       "round.finished"
             *     ]
             */
            types?: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[];
        };
        Redelivery: {
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            from: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            to: string;
        };
        CreatedWebhook: {
            /** @example whk_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example https://casino.example/pitboss/events */
            url: string;
            types: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[];
            /**
             * @example active
             * @enum {string}
             */
            status: "active" | "paused";
            /**
             * @description The age of the oldest event that is not delivered, or 0.
             * @example 0
             */
            lagSeconds: number;
            /**
             * @description Events that have failed, and will be tried again.
             * @example 0
             */
            retrying: number;
            /**
             * @description Events that were given up after three days.
             * @example 0
             */
            abandoned: number;
            /**
             * Format: date-time
             * @description Since when every call has failed.
             * @example null
             */
            failingSince: string | null;
            /**
             * @description It stays after later deliveries.
             * @example null
             */
            lastError: string | null;
            /**
             * Format: date-time
             * @example null
             */
            lastErrorAt: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            lastDeliveredAt: string | null;
            /** @description The period that is being sent again. */
            redelivery: components["schemas"]["Redelivery"] | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * @description Checks the signatures. Shown this once.
             * @example whsec_ZXhhbXBsZQ==
             */
            secret: string;
        };
        Webhook: {
            /** @example whk_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example https://casino.example/pitboss/events */
            url: string;
            types: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[];
            /**
             * @example active
             * @enum {string}
             */
            status: "active" | "paused";
            /**
             * @description The age of the oldest event that is not delivered, or 0.
             * @example 0
             */
            lagSeconds: number;
            /**
             * @description Events that have failed, and will be tried again.
             * @example 0
             */
            retrying: number;
            /**
             * @description Events that were given up after three days.
             * @example 0
             */
            abandoned: number;
            /**
             * Format: date-time
             * @description Since when every call has failed.
             * @example null
             */
            failingSince: string | null;
            /**
             * @description It stays after later deliveries.
             * @example null
             */
            lastError: string | null;
            /**
             * Format: date-time
             * @example null
             */
            lastErrorAt: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            lastDeliveredAt: string | null;
            /** @description The period that is being sent again. */
            redelivery: components["schemas"]["Redelivery"] | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        WebhookPage: {
            data: components["schemas"]["Webhook"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        WebhookChanges: {
            /**
             * @description Where events are posted.
             * @example https://casino.example/pitboss/events
             */
            url?: string;
            /** @description For the events that are not yet tried. Null means all. */
            types?: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[] | null;
            /**
             * @description Events wait while it is paused, and none is lost.
             * @enum {string}
             */
            status?: "active" | "paused";
            /** @description Makes a new `secret`. The old one signs too, for a day. */
            rotateSecret?: boolean;
        };
        ChangedWebhook: {
            /** @example whk_3rKx9QaV7mT2cLw8d */
            id: string;
            /** @example https://casino.example/pitboss/events */
            url: string;
            types: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[];
            /**
             * @example active
             * @enum {string}
             */
            status: "active" | "paused";
            /**
             * @description The age of the oldest event that is not delivered, or 0.
             * @example 0
             */
            lagSeconds: number;
            /**
             * @description Events that have failed, and will be tried again.
             * @example 0
             */
            retrying: number;
            /**
             * @description Events that were given up after three days.
             * @example 0
             */
            abandoned: number;
            /**
             * Format: date-time
             * @description Since when every call has failed.
             * @example null
             */
            failingSince: string | null;
            /**
             * @description It stays after later deliveries.
             * @example null
             */
            lastError: string | null;
            /**
             * Format: date-time
             * @example null
             */
            lastErrorAt: string | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            lastDeliveredAt: string | null;
            /** @description The period that is being sent again. */
            redelivery: components["schemas"]["Redelivery"] | null;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
            /**
             * @description With `rotateSecret`. Shown this once.
             * @example whsec_ZXhhbXBsZQ==
             */
            secret?: string;
        };
        WebhookTest: {
            /**
             * @description Whether the receiver answered with a 2xx.
             * @example true
             */
            delivered: boolean;
            /**
             * @description The receiver's status, if it answered.
             * @example 200
             */
            status: number | null;
            /** @example null */
            error: string | null;
        };
        NewRedelivery: {
            /**
             * Format: date-time
             * @description Events from this time on.
             * @example 2026-01-31T18:00:00Z
             */
            from: string;
            /**
             * Format: date-time
             * @description Events before this time. Without it, all up to now.
             */
            to?: string;
        };
        Check: {
            /**
             * @example shuffle
             * @enum {string}
             */
            name: "format" | "signature" | "order" | "replay" | "limits" | "deadlines" | "commitment" | "shuffle" | "ledger" | "inclusion" | "tree" | "checkpoint";
            /**
             * @example passed
             * @enum {string}
             */
            result: "passed" | "failed" | "pending";
            /** @example All 5 cards are those that the server's seed and 1 client seed put at their shoe positions. */
            detail: string;
        };
        ReplayStep: {
            event: components["schemas"]["RoundEvent"];
            /** @description After the event, as the caller could see it then. */
            round: components["schemas"]["Round"];
        };
        Replay: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /**
             * @description Whether no check failed. One may be pending.
             * @example true
             */
            verified: boolean;
            checks: components["schemas"]["Check"][];
            /** @description With `steps=true`. */
            steps?: components["schemas"]["ReplayStep"][];
        };
        SignedRecord: {
            /**
             * @description Ed25519, in hex, over the SHA-256 of a zero byte and the canonical JSON.
             * @example 5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a
             */
            signature: string;
            /**
             * @description Believe it only if it is among the signing keys that you kept.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            publicKey: string;
            /**
             * @description What was signed: a `LogRecord`. Keep all its fields.
             * @example {
             *       "type": "shoe_committed",
             *       "formatVersion": 1
             *     }
             */
            record: {
                [key: string]: unknown;
            };
        };
        Checkpoint: {
            /**
             * @example checkpoint
             * @enum {string}
             */
            type: "checkpoint";
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @description When it was signed.
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description How many records it covers, from index 0.
             * @example 4096
             */
            size: number;
            /**
             * @description Their Merkle tree hash (RFC 9162).
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            rootHash: string;
        };
        Inclusion: {
            /**
             * @description Ed25519, in hex, over the SHA-256 of a zero byte and the canonical JSON.
             * @example 5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a
             */
            signature: string;
            /**
             * @description Believe it only if it is among the signing keys that you kept.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            publicKey: string;
            checkpoint: components["schemas"]["Checkpoint"];
            /**
             * @description The round's place in the log.
             * @example 120
             */
            index: number;
            /** @description From the round's hash to the checkpoint's root, as in RFC 9162. */
            path: string[];
        };
        Receipt: {
            /**
             * @example receipt
             * @enum {string}
             */
            type: "receipt";
            /** @example 1 */
            formatVersion: number;
            /** @description The finished round, with all its events. */
            round: components["schemas"]["SignedRecord"];
            /** @description Null if the round was void before the deal. */
            shoeCommitted: components["schemas"]["SignedRecord"] | null;
            /** @description It holds the seed. Null while the shoe is in play. */
            shoeRetired: components["schemas"]["SignedRecord"] | null;
            /** @description Null until the round is in the log. */
            inclusion: components["schemas"]["Inclusion"] | null;
        };
        Bettor: {
            /**
             * @description As in the round's events.
             * @example ses_3rKx9QaV7mT2cLw8d
             */
            sessionId: string;
            /** @example Ada */
            displayName: string | null;
            /**
             * @description Whether it is the caller's.
             * @example false
             */
            mine: boolean;
            /**
             * @description For keys only.
             * @example ply_3rKx9QaV7mT2cLw8d
             */
            playerId?: string;
            /**
             * @description For keys only.
             * @example user-1815
             */
            externalId?: string;
            /**
             * Format: int64
             * @description Before the player's first stake in the round. For keys, and for that player's token.
             * @example 100000
             */
            balanceBefore?: number;
            /**
             * Format: int64
             * @description After the player's last stake or return in the round.
             * @example 101000
             */
            balanceAfter?: number;
        };
        RoundDetails: {
            /**
             * @description As it is called today.
             * @example Main floor
             */
            tableName: string;
            /** @description Each session that placed a bet, even one that was taken back, in the order of their first bets. */
            bettors: components["schemas"]["Bettor"][];
        };
        RoundLinkRequest: {
            /** @description A player who bet in the round: it is shown as they saw it. For a token, its own. Without one, nobody is named. */
            playerId?: string;
            /**
             * @description How long the link works.
             * @default 604800
             * @example 86400
             */
            expiresInSeconds?: number;
        };
        RoundLink: {
            /**
             * @description Whoever has it can see the round. Its secret is in the fragment, which a browser sends to no server.
             * @example https://casino.example/replay#link=pbr_rnd_0Kx3Vb9aT7qLm2Zc4.Qm9v
             */
            url: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            expiresAt: string;
        };
        SigningKey: {
            /**
             * @description What signed things name as their `signingKeyId`.
             * @example sig_3rKx9QaV7mT2cLw8d
             */
            id: string;
            /**
             * @example Ed25519
             * @enum {string}
             */
            algorithm: "Ed25519";
            /**
             * @description 32 bytes, in hex.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            publicKey: string;
            /**
             * @description The SHA-256 of those bytes, as `pitboss verify` prints it.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            fingerprint: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            createdAt: string;
        };
        LinkedRound: {
            /**
             * @description As it is called today.
             * @example Main floor
             */
            tableName: string;
            /** @description Each session that placed a bet, even one that was taken back, in the order of their first bets. */
            bettors: components["schemas"]["Bettor"][];
            /** @description As the player saw it, without a balance or a next shoe. */
            round: components["schemas"]["Round"];
            receipt: components["schemas"]["Receipt"];
            /** @description The keys to check the receipt against. */
            signingKeys: components["schemas"]["SigningKey"][];
            /**
             * Format: date-time
             * @description When the link stops working.
             * @example 2026-01-31T18:00:00.000Z
             */
            expiresAt: string;
        };
        SigningKeyPage: {
            data: components["schemas"]["SigningKey"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
        };
        SignedCheckpoint: {
            /**
             * @description Ed25519, in hex, over the SHA-256 of a zero byte and the canonical JSON.
             * @example 5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a
             */
            signature: string;
            /**
             * @description Believe it only if it is among the signing keys that you kept.
             * @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20
             */
            publicKey: string;
            checkpoint: components["schemas"]["Checkpoint"];
        };
        ConsistencyProof: {
            /** @example 120 */
            from: number;
            /** @example 4096 */
            to: number;
            /** @description As in RFC 9162. Empty if `from` is 0 or equals `to`. */
            path: string[];
        };
        ReconciliationCounts: {
            /** @example 1 */
            wallets: number;
            /** @example 8 */
            entries: number;
            /** @example 5 */
            rounds: number;
            /** @example 0 */
            walletCalls: number;
        };
        CurrencyTotals: {
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @description What the wallets held at `from`.
             * @example 0
             */
            openingBalances: number;
            /**
             * Format: int64
             * @example 100000
             */
            deposits: number;
            /**
             * Format: int64
             * @example 0
             */
            withdrawals: number;
            /**
             * Format: int64
             * @description Corrections by an admin, signed from the players' side.
             * @example 0
             */
            adjustments: number;
            /**
             * Format: int64
             * @description Every stake that left a wallet in the period: open, voided and taken back ones too.
             * @example 5000
             */
            staked: number;
            /**
             * Format: int64
             * @description Payouts and refunds.
             * @example 3000
             */
            returned: number;
            /**
             * Format: int64
             * @description The stakes that were not yet won or lost at the end of the period.
             * @example 1000
             */
            openStakes: number;
            /**
             * Format: int64
             * @description What the wallets held at the end of the period: openingBalances + deposits - withdrawals + adjustments - staked + returned.
             * @example 98000
             */
            balances: number;
            /**
             * Format: int64
             * @description The debits at the operator's wallet that stand. They are not part of `staked`.
             * @example 0
             */
            debited: number;
            /**
             * Format: int64
             * @description The credits to the operator's wallet, whatever their status. They are not part of `returned`.
             * @example 0
             */
            credited: number;
        };
        Disagreement: {
            /**
             * @example wallet
             * @enum {string}
             */
            kind: "wallet" | "entry" | "round" | "wallet_call" | "limit";
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string | null;
            /** @example USD */
            currency: string;
            /** @example ent_1042 */
            entryId: string | null;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string | null;
            /**
             * @description A call to the operator's wallet.
             * @example null
             */
            transactionId: string | null;
            /** @example The wallet holds 99500, but its entries add up to 99000. */
            detail: string;
        };
        Reconciliation: {
            /**
             * @description Whether nothing disagrees.
             * @example false
             */
            balanced: boolean;
            /**
             * Format: date-time
             * @description When the check began. Play goes on meanwhile.
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * Format: date-time
             * @description The start of the period. Null for the beginning.
             * @example null
             */
            from: string | null;
            /**
             * Format: date-time
             * @description The end of the period. Null for now.
             * @example null
             */
            to: string | null;
            checked: components["schemas"]["ReconciliationCounts"];
            currencies: components["schemas"]["CurrencyTotals"][];
            /** @example 1 */
            disagreementCount: number;
            /** @description The first 100. */
            disagreements: components["schemas"]["Disagreement"][];
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        /** @description Finished rounds, with their side bets and bets behind. */
        Revenue: {
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * Format: date
             * @description If grouped by `day`: the date in the operator's time zone.
             * @example 2026-01-31
             */
            day?: string;
            /**
             * @description If grouped by `player`.
             * @example ply_3rKx9QaV7mT2cLw8d
             */
            playerId?: string;
            /**
             * @description If grouped by `table`.
             * @example tbl_3rKx9QaV7mT2cLw8d
             */
            tableId?: string;
            /**
             * @description Rounds with a bet that was not taken back. A shared round counts once in a row.
             * @example 1200
             */
            rounds: number;
            /**
             * @description How many of those were voided.
             * @example 1
             */
            voids: number;
            /**
             * Format: int64
             * @description Every stake, but for bets that were taken back.
             * @example 1340000
             */
            staked: number;
            /**
             * Format: int64
             * @description Payouts, and what voids gave back.
             * @example 1318500
             */
            returned: number;
            /**
             * Format: int64
             * @description `staked` less `returned`. It is negative if the house lost.
             * @example 21500
             */
            revenue: number;
        };
        RevenueReport: {
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example Grand Casino */
            operatorName: string;
            /**
             * @description The operator's zone when the report was made.
             * @example Europe/Malta
             */
            timeZone: string;
            /**
             * Format: date-time
             * @description The start of the period. Null for the beginning.
             * @example null
             */
            from: string | null;
            /**
             * Format: date-time
             * @description The end of the period. Null for now.
             * @example null
             */
            to: string | null;
            /**
             * Format: date-time
             * @description When the report was made.
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /** @description In the order of day, table, player and currency. A group without play has no row. */
            data: components["schemas"]["Revenue"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        SideBetQuestion: {
            /**
             * @description `pairs`: The box's first two cards are of one rank. `three_card`: The box's first two cards and the upcard make a poker hand. `lucky_total`: The box's first two cards and the upcard make 19, 20 or 21. `dealer_bust`: The dealer busts. The more cards, the more it pays.
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * @description The lines that differ from their defaults.
             * @example {
             *       "mixed": 5
             *     }
             */
            pays?: components["schemas"]["Pays"];
            /**
             * Format: int64
             * @description Has no bearing on the odds. It lets you send a table's side bets as they are.
             */
            minBet?: number;
            /**
             * Format: int64
             * @description Has no bearing on the odds. It lets you send a table's side bets as they are.
             */
            maxBet?: number;
        };
        OddsQuestion: {
            /**
             * @description The rules to start from.
             * @default standard
             * @example las-vegas
             * @enum {string}
             */
            preset?: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            /**
             * @description Rules on top of the preset.
             * @example {
             *       "decks": 2
             *     }
             */
            rules?: components["schemas"]["RuleChanges"];
            /** @description Side bets to value under these rules, each kind once. */
            sideBets?: components["schemas"]["SideBetQuestion"][];
        };
        StrategyCell: {
            /**
             * @example double
             * @enum {string}
             */
            action: "stand" | "hit" | "double" | "split" | "surrender";
            /**
             * @description The play where `action` is not allowed, as on three cards or after a split. Only a pair falls back on `double` or `split`.
             * @example hit
             * @enum {string}
             */
            otherwise: "stand" | "hit" | "double" | "split";
        };
        StrategyRow: {
            /**
             * @description A hard total, like `16`, or two ranks. `T` is any ten-value.
             * @example A,7
             */
            hand: string;
            /** @description One for each of `upcards`, in that order. */
            plays: components["schemas"]["StrategyCell"][];
        };
        StrategyException: {
            /** @example T,2 */
            hand: string;
            /** @example 4 */
            upcard: string;
            /**
             * @example hit
             * @enum {string}
             */
            action: "stand" | "hit" | "double" | "split" | "surrender";
        };
        /** @description The best play of the first two cards. */
        Strategy: {
            /** @description The columns: `2` to `9`, `T`, `A`. */
            upcards: string[];
            /** @description Totals 5 to 19 that are neither soft nor a pair. */
            hard: components["schemas"]["StrategyRow"][];
            /** @description `A,2` to `A,9`. */
            soft: components["schemas"]["StrategyRow"][];
            /** @description `2,2` to `T,T`, and `A,A`. */
            pairs: components["schemas"]["StrategyRow"][];
            /** @description Hands whose best play is not that of their total's row. */
            exceptions: components["schemas"]["StrategyException"][];
        };
        LineOdds: {
            /**
             * @example perfect
             * @enum {string}
             */
            line: "perfect" | "coloured" | "mixed" | "suited_trips" | "straight_flush" | "trips" | "straight" | "flush" | "suited_777" | "suited_678" | "any_777" | "any_678" | "suited_21" | "total_21" | "total_20" | "total_19" | "cards_8" | "cards_7" | "cards_6" | "cards_5" | "cards_4" | "cards_3";
            /**
             * @description So many to one.
             * @example 25
             */
            pays: number;
            /**
             * @description How often this is the best line.
             * @example 1.607717
             */
            chancePercent: number;
            /**
             * @description Its share of the side bet's return, with the stake.
             * @example 41.800643
             */
            returnPercent: number;
        };
        SideBetOdds: {
            /**
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * @description What the house keeps of each such side bet. Below 0, it loses.
             * @example 6.109325
             */
            houseEdgePercent: number;
            /**
             * @description How often any line pays.
             * @example 7.395498
             */
            winChancePercent: number;
            /**
             * @description Of one result, in stakes.
             * @example 3.89
             */
            standardDeviation: number;
            /** @description Best first. */
            lines: components["schemas"]["LineOdds"][];
        };
        Odds: {
            /**
             * @description What the house keeps of each initial bet. Below 0, it loses.
             * @example 0.544565
             */
            houseEdgePercent: number;
            /**
             * @description 100 less the house edge.
             * @example 99.455435
             */
            rtpPercent: number;
            /**
             * @description `combinatorial`: every deal is weighed, and nothing is sampled.
             * @example combinatorial
             * @enum {string}
             */
            method: "combinatorial";
            /** @example Per initial bet, with the best play and no counting. */
            assumptions: string;
            /** @description The rules that were analysed. */
            rules: components["schemas"]["Rules"];
            strategy: components["schemas"]["Strategy"];
            /** @description Exact, from a fresh shoe. The edge above is without them. */
            sideBets: components["schemas"]["SideBetOdds"][];
        };
        HandQuestion: {
            /**
             * @description The rules to start from.
             * @default standard
             * @example las-vegas
             * @enum {string}
             */
            preset?: "standard" | "las-vegas" | "atlantic-city" | "northern-nevada" | "reno" | "single-deck-6-5" | "caribbean" | "european" | "london" | "online";
            /**
             * @description Rules on top of the preset.
             * @example {
             *       "decks": 2
             *     }
             */
            rules?: components["schemas"]["RuleChanges"];
            /**
             * @description The player's cards, or their ranks.
             * @example [
             *       "8S",
             *       "8D"
             *     ]
             */
            cards: string[];
            /**
             * @description The dealer's upcard, or its rank.
             * @example TH
             */
            upcard: string;
            /**
             * @description Whether the hand came from a split. Its first card is then the one that was split.
             * @default false
             */
            afterSplit?: boolean;
            /** @description How many hands the box has, with this one. At `maxHands` it cannot split. Above 1 it implies `afterSplit`, which alone means 2. */
            hands?: number;
        };
        /** @description Each legal play's average net result, in units of the hand's bet. */
        ExpectedValues: {
            /** @example -0.536853 */
            stand: number;
            /** @example -0.535361 */
            hit?: number;
            /** @example -1.070722 */
            double?: number;
            /** @example -0.474894 */
            split?: number;
            /** @example -0.5 */
            surrender?: number;
        };
        EarlySurrenderValues: {
            /** @example -0.5 */
            surrender: number;
            /**
             * @description The best play after the peek, with the loss to a natural.
             * @example -0.515
             */
            decline: number;
        };
        EarlySurrenderOdds: {
            /**
             * @example surrender
             * @enum {string}
             */
            action: "surrender" | "decline";
            expectedValues: components["schemas"]["EarlySurrenderValues"];
        };
        HandOdds: {
            /**
             * @description The play with the highest value.
             * @example split
             * @enum {string}
             */
            action: "stand" | "hit" | "double" | "split" | "surrender";
            expectedValues: components["schemas"]["ExpectedValues"];
            /** @description The decision before the peek, where the rules offer this hand one. */
            earlySurrender?: components["schemas"]["EarlySurrenderOdds"];
        };
        /** @description Each legal action's average net result, in initial bets. Insurance is valued apart from the hand. */
        HintValues: {
            /** @example -0.5 */
            hit?: number;
            /** @example -0.5 */
            stand?: number;
            /** @example -0.5 */
            double?: number;
            /** @example -0.5 */
            split?: number;
            /** @example -0.5 */
            surrender?: number;
            /** @example -0.5 */
            insure?: number;
            /** @example -0.5 */
            follow?: number;
            /** @example -0.5 */
            decline?: number;
        };
        Hint: {
            /** @example rnd_3rKx9QaV7mT2cLw8d-9 */
            decisionId: string;
            /**
             * @description The legal action with the highest value.
             * @example hit
             * @enum {string}
             */
            action: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "follow" | "decline";
            expectedValues: components["schemas"]["HintValues"];
        };
        /** @description Where chance alone puts the actual return of these bets, around the theoretical one. */
        RtpInterval: {
            /** @example 99 */
            confidencePercent: number;
            /** @example 98.53 */
            lowPercent: number;
            /** @example 100.38 */
            highPercent: number;
            /**
             * @description The interval reaches below 0, from few rounds or one outsize bet. It is then too rough to show or to judge a table by.
             * @example false
             */
            tooLittlePlay: boolean;
        };
        /** @description Void rounds, by the `cause` of their `round_voided` event. */
        VoidsByCause: {
            /**
             * @description Voided by an admin.
             * @example 1
             */
            admin: number;
            /**
             * @description All bets were taken back before the deal.
             * @example 1
             */
            no_bets: number;
            /**
             * @description Voided by `pitboss recover`.
             * @example 0
             */
            recovered: number;
        };
        /** @description The settled rounds of one version of a table. */
        RtpVersion: {
            /** @example 1 */
            version: number;
            /** @example 100000 */
            rounds: number;
            /**
             * Format: int64
             * @example 100000000
             */
            wagered: number;
            /** @example 99.455435 */
            theoreticalRtpPercent: number;
        };
        /** @description One kind of side bet at a table, against its own pay tables. */
        SideBetRtp: {
            /**
             * @description 100 plus the players' net result as a percentage of `wagered`.
             * @example 99.39
             */
            actualRtpPercent: number | null;
            /**
             * @description With the best play under each round's own rules, weighted by its bets.
             * @example 99.455435
             */
            theoreticalRtpPercent: number | null;
            /** @example 0.359 */
            standardErrorPercent: number | null;
            confidenceInterval: components["schemas"]["RtpInterval"] | null;
            /**
             * @description Whether the actual return is outside the interval.
             * @example false
             */
            flagged: boolean;
            /**
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * @description Settled rounds that had it. The sums and percentages are theirs.
             * @example 20000
             */
            rounds: number;
            /** @example 24000 */
            bets: number;
            /**
             * Format: int64
             * @description The same as `staked`: nothing is added to a side bet.
             * @example 2400000
             */
            wagered: number;
            /**
             * Format: int64
             * @example 2400000
             */
            staked: number;
            /**
             * Format: int64
             * @example 2385360
             */
            returned: number;
            /**
             * Format: int64
             * @description What was staked on it in void rounds.
             * @example 100
             */
            voidStaked: number;
            /**
             * Format: int64
             * @description What it returned in void rounds.
             * @example 100
             */
            voidReturned: number;
            /** @description Oldest first. */
            versions: components["schemas"]["RtpVersion"][];
        };
        /** @description The main game, with the side bets apart. The percentages are null for a table with no settled round. */
        TableRtp: {
            /**
             * @description 100 plus the players' net result as a percentage of `wagered`.
             * @example 99.39
             */
            actualRtpPercent: number | null;
            /**
             * @description With the best play under each round's own rules, weighted by its bets.
             * @example 99.455435
             */
            theoreticalRtpPercent: number | null;
            /** @example 0.359 */
            standardErrorPercent: number | null;
            confidenceInterval: components["schemas"]["RtpInterval"] | null;
            /**
             * @description Whether the actual return is outside the interval.
             * @example false
             */
            flagged: boolean;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example Main floor */
            name: string;
            /** @example USD */
            currency: string;
            /** @example 2 */
            currencyDecimals: number;
            /**
             * @description A sandbox's stacked cards can give it any return.
             * @example live
             * @enum {string}
             */
            mode: "live" | "sandbox";
            /**
             * @description Settled rounds. The sums and percentages are theirs.
             * @example 100000
             */
            rounds: number;
            /**
             * Format: int64
             * @description The initial bets.
             * @example 100000000
             */
            wagered: number;
            /**
             * Format: int64
             * @description The initial bets, doubles, splits and insurance of settled rounds. Bets that were taken back do not count.
             * @example 111800000
             */
            staked: number;
            /**
             * Format: int64
             * @example 111190000
             */
            returned: number;
            /**
             * @description Void rounds, of every cause.
             * @example 2
             */
            voids: number;
            voidsByCause: components["schemas"]["VoidsByCause"];
            /**
             * Format: int64
             * @description What was staked in void rounds.
             * @example 2000
             */
            voidStaked: number;
            /**
             * Format: int64
             * @description What void rounds returned. A hand that was settled before the void stays so.
             * @example 2000
             */
            voidReturned: number;
            /** @description Oldest first. */
            versions: components["schemas"]["RtpVersion"][];
            /** @description Each kind that was played. No figure above includes them. */
            sideBets: components["schemas"]["SideBetRtp"][];
        };
        RtpReport: {
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example Grand Casino */
            operatorName: string;
            /**
             * @description The operator's zone when the report was made.
             * @example Europe/Malta
             */
            timeZone: string;
            /**
             * Format: date-time
             * @description The start of the period. Null for the beginning.
             * @example null
             */
            from: string | null;
            /**
             * Format: date-time
             * @description The end of the period. Null for now.
             * @example null
             */
            to: string | null;
            /**
             * Format: date-time
             * @description When the report was made.
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /** @description Tables, newest first. */
            data: components["schemas"]["TableRtp"][];
            /**
             * @description Null on the last page.
             * @example null
             */
            nextCursor: string | null;
            /**
             * @description How to read the figures.
             * @example The theoretical return assumes the best play.
             */
            note: string;
            /**
             * @description About this request. Left out when there are none.
             * @example []
             */
            warnings?: components["schemas"]["RequestWarning"][];
        };
        /** @description The terms that the round keeps to its end. */
        RoundOpenedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_opened";
            rules: components["schemas"]["Rules"];
            /**
             * Format: int64
             * @example 500
             */
            minBet: number;
            /**
             * Format: int64
             * @example 50000
             */
            maxBet: number;
            /**
             * Format: int64
             * @example 100
             */
            betStep: number;
            /**
             * @example private
             * @enum {string}
             */
            seating: "private" | "shared";
            /** @example 30 */
            decisionSeconds: number;
            sideBets?: components["schemas"]["SideBetOffer"][];
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            bettingDeadline: string | null;
            /** @example 1 */
            engineVersion: number;
        };
        /** @description A bet, with the seed and cut of the request that it came in. Its `sideBets` come on top of `amount`. */
        BetPlacedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bet_placed";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example 1 */
            box: number;
            /** @example false */
            behind: boolean;
            /**
             * Format: int64
             * @example 1000
             */
            amount: number;
            /** @example 1 */
            request: number;
            /** @example k3v9-lucky */
            clientSeed: string | null;
            /** @example 50 */
            cut: number | null;
            sideBets?: components["schemas"]["SideStakes"];
        };
        /** @description A bet was taken back before the deal, with its side bets. */
        BetWithdrawnEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "bet_withdrawn";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example 1 */
            box: number;
            /** @example false */
            behind: boolean;
            /**
             * Format: int64
             * @example 1000
             */
            amount: number;
            sideBets?: components["schemas"]["SideStakes"];
        };
        /** @description A double, a split or insurance, which is on no `hand`. */
        StakeAddedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "stake_added";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example 1 */
            box: number;
            /** @example false */
            behind: boolean;
            /**
             * Format: int64
             * @example 1000
             */
            amount: number;
            /**
             * @example double
             * @enum {string}
             */
            reason: "double" | "split" | "insurance";
            /** @example 1 */
            hand: number | null;
        };
        /** @description Betting is over. `firstPosition` is the shoe's first unused one. */
        DealStartedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deal_started";
            /** @example sho_3rKx9QaV7mT2cLw8d */
            shoeId: string;
            /** @example 0 */
            firstPosition: number;
        };
        /** @description A new shoe's first card is set aside unseen. */
        CardBurnedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_burned";
            /** @example 3 */
            shoePosition: number;
        };
        /** @description `card` is null when it is dealt face down. */
        CardDealtEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_dealt";
            /**
             * @example box
             * @enum {string}
             */
            to: "box" | "dealer";
            /** @example 1 */
            box: number | null;
            /** @example 1 */
            hand: number | null;
            /** @example 3 */
            shoePosition: number;
            /** @example 8S */
            card: string | null;
        };
        /** @description A face-down card is turned over. */
        CardRevealedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "card_revealed";
            /** @example 3 */
            shoePosition: number;
            /** @example 8S */
            card: string;
        };
        /** @description A bet is asked. */
        DecisionOpenedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "decision_opened";
            /** @example rnd_3rKx9QaV7mT2cLw8d-9 */
            decisionId: string;
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /**
             * @example play
             * @enum {string}
             */
            kind: "play" | "insurance" | "follow_double" | "follow_split" | "early_surrender";
            /** @example 1 */
            box: number;
            /** @example 1 */
            hand: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            deadline: string;
        };
        /** @description A decision is answered: by the table, if it timed out. */
        ActionTakenEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "action_taken";
            /** @example rnd_3rKx9QaV7mT2cLw8d-9 */
            decisionId: string;
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /**
             * @example hit
             * @enum {string}
             */
            action: "hit" | "stand" | "double" | "split" | "surrender" | "insure" | "follow" | "decline";
            /**
             * Format: int64
             * @example 500
             */
            amount: number | null;
            /** @example false */
            timedOut: boolean;
        };
        /** @description The card at `shoePosition` starts a new hand. */
        HandSplitEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand_split";
            /** @example 1 */
            box: number;
            /** @example 1 */
            fromHand: number;
            /** @example 2 */
            toHand: number;
            /** @example 3 */
            shoePosition: number;
        };
        /** @description A hand takes no more cards. */
        HandClosedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand_closed";
            /** @example 1 */
            box: number;
            /** @example 1 */
            hand: number;
            /**
             * @example stood
             * @enum {string}
             */
            status: "stood" | "bust" | "blackjack" | "surrendered";
        };
        /** @description The dealer has checked the hole card. */
        DealerPeekedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "dealer_peeked";
            /** @example false */
            blackjack: boolean;
        };
        /** @description A bet's insurance is paid, lost or returned. */
        InsuranceSettledEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "insurance_settled";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /**
             * @example win
             * @enum {string}
             */
            outcome: "win" | "lose" | "void";
            /**
             * Format: int64
             * @example 2000
             */
            returned: number;
        };
        /** @description A side bet is paid, lost or returned. `line` is null unless it has won. */
        SideBetSettledEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "side_bet_settled";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /**
             * @example pairs
             * @enum {string}
             */
            kind: "pairs" | "three_card" | "lucky_total" | "dealer_bust";
            /**
             * @example win
             * @enum {string}
             */
            outcome: "win" | "lose" | "void";
            /**
             * @example perfect
             * @enum {string|null}
             */
            line: "perfect" | "coloured" | "mixed" | "suited_trips" | "straight_flush" | "trips" | "straight" | "flush" | "suited_777" | "suited_678" | "any_777" | "any_678" | "suited_21" | "total_21" | "total_20" | "total_19" | "cards_8" | "cards_7" | "cards_6" | "cards_5" | "cards_4" | "cards_3" | null;
            /**
             * Format: int64
             * @example 2000
             */
            returned: number;
        };
        /** @description A bet's stake on a hand is settled. */
        HandSettledEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "hand_settled";
            /** @example bet_3rKx9QaV7mT2cLw8d */
            betId: string;
            /** @example 1 */
            hand: number;
            /**
             * @example win
             * @enum {string}
             */
            outcome: "win" | "blackjack" | "push" | "refunded" | "void" | "surrender" | "lose" | "bust";
            /**
             * Format: int64
             * @example 2000
             */
            returned: number;
        };
        /** @description The round is over. */
        RoundSettledEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_settled";
        };
        /** @description The round ended unplayed, and its open stakes were returned. */
        RoundVoidedEvent: {
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            seq: number;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_voided";
            /**
             * @example admin
             * @enum {string}
             */
            cause: "admin" | "no_bets" | "recovered";
        };
        /** @description An entry in a round's log; the same for every viewer. Skip a `type` that you do not know. */
        RoundEvent: components["schemas"]["RoundOpenedEvent"] | components["schemas"]["BetPlacedEvent"] | components["schemas"]["BetWithdrawnEvent"] | components["schemas"]["StakeAddedEvent"] | components["schemas"]["DealStartedEvent"] | components["schemas"]["CardBurnedEvent"] | components["schemas"]["CardDealtEvent"] | components["schemas"]["CardRevealedEvent"] | components["schemas"]["DecisionOpenedEvent"] | components["schemas"]["ActionTakenEvent"] | components["schemas"]["HandSplitEvent"] | components["schemas"]["HandClosedEvent"] | components["schemas"]["DealerPeekedEvent"] | components["schemas"]["InsuranceSettledEvent"] | components["schemas"]["SideBetSettledEvent"] | components["schemas"]["HandSettledEvent"] | components["schemas"]["RoundSettledEvent"] | components["schemas"]["RoundVoidedEvent"];
        /** @description Ties a session to its player, so that a round's record names no player. */
        SessionOpenedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session_opened";
            /** @example gam_3rKx9QaV7mT2cLw8d */
            gameId: string;
            /** @example 1 */
            gameSeq: number;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example ses_3rKx9QaV7mT2cLw8d */
            sessionId: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description The hash of a shoe's seed, before any bet on it. */
        ShoeCommittedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shoe_committed";
            /** @example gam_3rKx9QaV7mT2cLw8d */
            gameId: string;
            /** @example 1 */
            gameSeq: number;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example sho_3rKx9QaV7mT2cLw8d */
            shoeId: string;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            commitment: string;
            /** @example false */
            stacked: boolean;
        };
        /** @description A round that is settled or void. `shoeId` is null if it was never dealt. */
        RoundFinishedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_finished";
            /** @example gam_3rKx9QaV7mT2cLw8d */
            gameId: string;
            /** @example 1 */
            gameSeq: number;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example 1 */
            tableVersion: number;
            /** @example USD */
            currency: string;
            /** @example sho_3rKx9QaV7mT2cLw8d */
            shoeId: string | null;
            events: components["schemas"]["RoundEvent"][];
            /**
             * @example pitboss
             * @enum {string}
             */
            funding?: "pitboss" | "operator";
        };
        /** @description All that decided a shoe's order. `nextPosition` is 0 if it was never dealt from. */
        ShoeRetiredRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "shoe_retired";
            /** @example gam_3rKx9QaV7mT2cLw8d */
            gameId: string;
            /** @example 1 */
            gameSeq: number;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example sho_3rKx9QaV7mT2cLw8d */
            shoeId: string;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            commitment: string;
            /** @example 9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20 */
            serverSeed: string;
            clientSeeds: string[];
            /** @example 50 */
            cut: number | null;
            /** @example 1 */
            decks: number;
            /**
             * @example discard
             * @enum {string}
             */
            burn: "discard" | "bottom";
            stack: string[] | null;
            /** @example 236 */
            nextPosition: number;
            /**
             * @example machine
             * @enum {string}
             */
            reason: "machine" | "cut_card" | "too_few_cards" | "rules_changed" | "game_ended" | "recovered";
        };
        /** @description An admin's void. It comes just before the record of the round itself. */
        RoundVoidedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_voided";
            /** @example gam_3rKx9QaV7mT2cLw8d */
            gameId: string;
            /** @example 1 */
            gameSeq: number;
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description A deposit or a withdrawal. `entryNumber` is its place, from 1, among its wallet's ledger entries. */
        TransferRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer";
            /** @example trf_3rKx9QaV7mT2cLw8d */
            transferId: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
            /**
             * @example deposit
             * @enum {string}
             */
            kind: "deposit" | "withdrawal";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @example 10000
             */
            amount: number;
            /** @example 1 */
            entryNumber: number;
            /**
             * Format: int64
             * @example 10000
             */
            balanceAfter: number;
        };
        /** @description A table as it stands from `at` on. Version 1 is its creation. */
        TableChangedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_changed";
            /** @example tbl_3rKx9QaV7mT2cLw8d */
            tableId: string;
            /** @example 1 */
            tableVersion: number;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
            rules: components["schemas"]["Rules"];
            /**
             * Format: int64
             * @example 500
             */
            minBet: number;
            /**
             * Format: int64
             * @example 50000
             */
            maxBet: number;
            /**
             * Format: int64
             * @example 100
             */
            betStep: number;
            /**
             * @example private
             * @enum {string}
             */
            seating: "private" | "shared";
            /** @example 30 */
            decisionSeconds: number;
            sideBets?: components["schemas"]["SideBetOffer"][];
            /** @example USD */
            currency: string;
            /**
             * @example live
             * @enum {string}
             */
            mode: "live" | "sandbox";
            /**
             * @example open
             * @enum {string}
             */
            status: "open" | "closed";
            /** @example 15 */
            bettingSeconds: number;
            /** @example 5 */
            minRoundSeconds?: number;
            /**
             * @example pitboss
             * @enum {string}
             */
            funding?: "pitboss" | "operator";
        };
        /** @description An API key was made or revoked. `keyId` is the admin who acted, or null for the command line. */
        KeyChangedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "key_changed";
            /** @example key_3rKx9QaV7mT2cLw8d */
            subjectKeyId: string;
            /**
             * @example admin
             * @enum {string}
             */
            role: "admin" | "operator" | "auditor" | "publishable";
            /**
             * @example created
             * @enum {string}
             */
            change: "created" | "revoked";
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string | null;
        };
        /** @description A player was blocked or unblocked. */
        PlayerChangedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_changed";
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @example active
             * @enum {string}
             */
            status: "active" | "blocked";
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description A player's limit was set, or lifted if `amount` is null. A change that is `waiting` does not hold: a later record confirms it. */
        LimitChangedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "limit_changed";
            /** @example lim_3rKx9QaV7mT2cLw8d */
            limitId: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * @example loss
             * @enum {string}
             */
            kind: "loss" | "stake" | "deposit";
            /**
             * @example day
             * @enum {string}
             */
            period: "day" | "week" | "month";
            /** @example USD */
            currency: string;
            /**
             * Format: int64
             * @example 10000
             */
            amount: number | null;
            /**
             * @example player
             * @enum {string}
             */
            setBy: "player" | "operator";
            /**
             * @example in_force
             * @enum {string}
             */
            status: "in_force" | "waiting";
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            effectiveAt: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description A player is excluded from `at` on. `until` is null if that is for ever. */
        PlayerExcludedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_excluded";
            /** @example exc_3rKx9QaV7mT2cLw8d */
            exclusionId: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            until: string | null;
            /**
             * @example player
             * @enum {string}
             */
            setBy: "player" | "operator";
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description A player's name and external id were removed. They get no session or deposit after it. */
        PlayerErasedRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player_erased";
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
        };
        /** @description An admin's correction of a balance, up or down. `roundId` is the round that it corrects, if any. `entryNumber` is as in a transfer. */
        AdjustmentRecord: {
            /** @example 1 */
            formatVersion: number;
            /** @example opr_3rKx9QaV7mT2cLw8d */
            operatorId: string;
            /** @example sig_3rKx9QaV7mT2cLw8d */
            signingKeyId: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjustment";
            /** @example adj_3rKx9QaV7mT2cLw8d */
            adjustmentId: string;
            /** @example ply_3rKx9QaV7mT2cLw8d */
            playerId: string;
            /** @example key_3rKx9QaV7mT2cLw8d */
            keyId: string;
            /** @example USD */
            currency: string;
            /** @example 1500 */
            amount: number;
            /** @example rnd_3rKx9QaV7mT2cLw8d */
            roundId: string | null;
            /** @example 1 */
            entryNumber: number;
            /**
             * Format: int64
             * @example 11500
             */
            balanceAfter: number;
        };
        /** @description What a signed record says, in an export or a receipt. Refuse a `formatVersion` that you do not know. */
        LogRecord: components["schemas"]["SessionOpenedRecord"] | components["schemas"]["ShoeCommittedRecord"] | components["schemas"]["RoundFinishedRecord"] | components["schemas"]["ShoeRetiredRecord"] | components["schemas"]["RoundVoidedRecord"] | components["schemas"]["TransferRecord"] | components["schemas"]["TableChangedRecord"] | components["schemas"]["KeyChangedRecord"] | components["schemas"]["PlayerChangedRecord"] | components["schemas"]["LimitChangedRecord"] | components["schemas"]["PlayerExcludedRecord"] | components["schemas"]["PlayerErasedRecord"] | components["schemas"]["AdjustmentRecord"];
        /** @description The `data` of a message of a session's stream. Skip a `type` that you do not know. */
        StreamMessage: components["schemas"]["Snapshot"] | components["schemas"]["SeatsChanged"] | components["schemas"]["TableChanged"] | components["schemas"]["BalanceChanged"] | components["schemas"]["SessionEnded"] | components["schemas"]["RoundOpenedEvent"] | components["schemas"]["BetPlacedEvent"] | components["schemas"]["BetWithdrawnEvent"] | components["schemas"]["StakeAddedEvent"] | components["schemas"]["DealStartedEvent"] | components["schemas"]["CardBurnedEvent"] | components["schemas"]["CardDealtEvent"] | components["schemas"]["CardRevealedEvent"] | components["schemas"]["DecisionOpenedEvent"] | components["schemas"]["ActionTakenEvent"] | components["schemas"]["HandSplitEvent"] | components["schemas"]["HandClosedEvent"] | components["schemas"]["DealerPeekedEvent"] | components["schemas"]["InsuranceSettledEvent"] | components["schemas"]["SideBetSettledEvent"] | components["schemas"]["HandSettledEvent"] | components["schemas"]["RoundSettledEvent"] | components["schemas"]["RoundVoidedEvent"];
        /** @description A round is settled or void. Bets that were taken back are left out. */
        RoundFinishedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round.finished";
            data: {
                /** @example rnd_3rKx9QaV7mT2cLw8d */
                roundId: string;
                /** @example tbl_3rKx9QaV7mT2cLw8d */
                tableId: string;
                /** @example USD */
                currency: string;
                /**
                 * @example pitboss
                 * @enum {string}
                 */
                funding: "pitboss" | "operator";
                /**
                 * @example settled
                 * @enum {string}
                 */
                status: "settled" | "void";
                bets: {
                    /** @example bet_3rKx9QaV7mT2cLw8d */
                    betId: string;
                    /** @example ply_3rKx9QaV7mT2cLw8d */
                    playerId: string;
                    /** @example user-4711 */
                    externalId: string;
                    /** @example ses_3rKx9QaV7mT2cLw8d */
                    sessionId: string;
                    /**
                     * Format: int64
                     * @example 1000
                     */
                    staked: number;
                    /**
                     * Format: int64
                     * @example 2000
                     */
                    returned: number;
                }[];
            };
        };
        /** @description Money went into a player's Pitboss wallet, or out of it. */
        TransferCreatedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "transfer.created";
            data: {
                /** @example trf_3rKx9QaV7mT2cLw8d */
                transferId: string;
                /** @example ply_3rKx9QaV7mT2cLw8d */
                playerId: string;
                /** @example user-4711 */
                externalId: string;
                /**
                 * @example deposit
                 * @enum {string}
                 */
                type: "deposit" | "withdrawal";
                /** @example USD */
                currency: string;
                /**
                 * Format: int64
                 * @example 10000
                 */
                amount: number;
                /** @example payment-7731 */
                reference: string;
                /**
                 * Format: int64
                 * @example 10000
                 */
                balance: number;
            };
        };
        /** @description A player sat down at a table. */
        SessionOpenedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "session.opened";
            data: {
                /** @example ses_3rKx9QaV7mT2cLw8d */
                sessionId: string;
                /** @example ply_3rKx9QaV7mT2cLw8d */
                playerId: string;
                /** @example user-4711 */
                externalId: string;
                /** @example tbl_3rKx9QaV7mT2cLw8d */
                tableId: string;
            };
        };
        /** @description A table was made, as version 1, or changed. */
        TableChangedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table.changed";
            data: {
                /** @example tbl_3rKx9QaV7mT2cLw8d */
                tableId: string;
                /** @example 1 */
                version: number;
                /**
                 * @example open
                 * @enum {string}
                 */
                status: "open" | "closed";
                /** @example USD */
                currency: string;
                /**
                 * Format: int64
                 * @example 500
                 */
                minBet: number;
                /**
                 * Format: int64
                 * @example 50000
                 */
                maxBet: number;
            };
        };
        /** @description `cause` is the type of the signed record. `status` is the one that a block or unblock set, and else the present one. */
        PlayerChangedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "player.changed";
            data: {
                /** @example ply_3rKx9QaV7mT2cLw8d */
                playerId: string;
                /** @example user-4711 */
                externalId: string;
                /**
                 * @example player_changed
                 * @enum {string}
                 */
                cause: "player_changed" | "limit_changed" | "player_excluded" | "player_erased";
                /**
                 * @example active
                 * @enum {string}
                 */
                status: "active" | "blocked";
            };
        };
        /** @description An admin corrected a player's Pitboss wallet. `amount` is signed, from the player's side. */
        AdjustmentCreatedFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "adjustment.created";
            data: {
                /** @example adj_3rKx9QaV7mT2cLw8d */
                adjustmentId: string;
                /** @example ply_3rKx9QaV7mT2cLw8d */
                playerId: string;
                /** @example user-4711 */
                externalId: string;
                /** @example USD */
                currency: string;
                /** @example 1500 */
                amount: number;
                /** @example ticket-4471 */
                reference: string;
                /** @example rnd_3rKx9QaV7mT2cLw8d */
                roundId: string | null;
                /**
                 * Format: int64
                 * @example 11500
                 */
                balance: number;
            };
        };
        /** @description Something that happened. Pass over a `type` that you do not know. */
        FeedEvent: components["schemas"]["RoundFinishedFeedEvent"] | components["schemas"]["TransferCreatedFeedEvent"] | components["schemas"]["SessionOpenedFeedEvent"] | components["schemas"]["TableChangedFeedEvent"] | components["schemas"]["PlayerChangedFeedEvent"] | components["schemas"]["AdjustmentCreatedFeedEvent"];
        /** @description Sent only by `POST /v1/webhooks/{id}/test`. */
        WebhookTestFeedEvent: {
            /** @example evt_000000000042_9f2c41d07be35a688c10f4a9 */
            id: string;
            /**
             * Format: date-time
             * @example 2026-01-31T18:00:00.000Z
             */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "webhook.test";
            data: {
                /** @example whk_3rKx9QaV7mT2cLw8d */
                webhookId: string;
            };
        };
        /** @description An event of the feed, or a test. */
        WebhookEvent: components["schemas"]["RoundFinishedFeedEvent"] | components["schemas"]["TransferCreatedFeedEvent"] | components["schemas"]["SessionOpenedFeedEvent"] | components["schemas"]["TableChangedFeedEvent"] | components["schemas"]["PlayerChangedFeedEvent"] | components["schemas"]["AdjustmentCreatedFeedEvent"] | components["schemas"]["WebhookTestFeedEvent"];
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getLiveness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It runs, with or without its database. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
        };
    };
    getReadiness: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A move could be committed now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["Health"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listKeys: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Which keys to list. */
                status?: "active" | "expired" | "retired" | "revoked" | "all";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Keys without their secrets, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "key_3rKx9QaV7mT2cLw8d",
                     *           "role": "operator",
                     *           "name": "Lobby server",
                     *           "createdAt": "2026-01-31T18:00:00.000Z",
                     *           "revokedAt": null,
                     *           "status": "active",
                     *           "expiresAt": null,
                     *           "retiredByKeyId": null,
                     *           "lastUsedAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["KeyPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "role": "operator",
                 *       "name": "Lobby server"
                 *     }
                 */
                "application/json": components["schemas"]["NewKey"];
            };
        };
        responses: {
            /** @description The key, with its secret. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "key_3rKx9QaV7mT2cLw8d",
                     *       "role": "operator",
                     *       "name": "Lobby server",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "revokedAt": null,
                     *       "status": "active",
                     *       "expiresAt": null,
                     *       "retiredByKeyId": null,
                     *       "lastUsedAt": "2026-01-31T18:00:00.000Z",
                     *       "secret": "pbk_example"
                     *     }
                     */
                    "application/json": components["schemas"]["IssuedKey"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCurrentKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key that made this request, without its secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "key_3rKx9QaV7mT2cLw8d",
                     *       "role": "operator",
                     *       "name": "Lobby server",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "revokedAt": null,
                     *       "status": "active",
                     *       "expiresAt": null,
                     *       "retiredByKeyId": null,
                     *       "lastUsedAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getKey: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key, without its secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "key_3rKx9QaV7mT2cLw8d",
                     *       "role": "operator",
                     *       "name": "Lobby server",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "revokedAt": null,
                     *       "status": "active",
                     *       "expiresAt": null,
                     *       "retiredByKeyId": null,
                     *       "lastUsedAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    revokeKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key is revoked. */
            204: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `last_admin_key`: The last admin key. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:last_admin_key",
                     *       "title": "The last admin key",
                     *       "status": 409,
                     *       "detail": "The last admin key.",
                     *       "code": "last_admin_key"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retireKey: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "graceSeconds": 3600
                 *     }
                 */
                "application/json": components["schemas"]["KeyRetirement"];
            };
        };
        responses: {
            /** @description The key. One that stops sooner anyway is unchanged. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "key_3rKx9QaV7mT2cLw8d",
                     *       "role": "operator",
                     *       "name": "Lobby server",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "revokedAt": null,
                     *       "status": "active",
                     *       "expiresAt": null,
                     *       "retiredByKeyId": null,
                     *       "lastUsedAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Key"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `last_admin_key`: The last admin key. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:last_admin_key",
                     *       "title": "The last admin key",
                     *       "status": 409,
                     *       "detail": "The last admin key.",
                     *       "code": "last_admin_key"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOperator: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operator that the key belongs to. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "opr_3rKx9QaV7mT2cLw8d",
                     *       "name": "First operator",
                     *       "timeZone": "Europe/Malta",
                     *       "frameOrigins": [
                     *         "https://casino.example"
                     *       ],
                     *       "play": "open",
                     *       "playChangedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Operator"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeOperator: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "timeZone": "Europe/Malta",
                 *       "frameOrigins": [
                 *         "https://casino.example"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["OperatorChanges"];
            };
        };
        responses: {
            /** @description The changed operator. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "opr_3rKx9QaV7mT2cLw8d",
                     *       "name": "First operator",
                     *       "timeZone": "Europe/Malta",
                     *       "frameOrigins": [
                     *         "https://casino.example"
                     *       ],
                     *       "play": "open",
                     *       "playChangedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Operator"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPresets: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Named sets of rules to start a table from. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "name": "standard",
                     *           "rules": {
                     *             "decks": 6,
                     *             "dealing": "machine",
                     *             "penetration": 75,
                     *             "burn": "discard",
                     *             "playerCards": "face_up",
                     *             "holeCard": "peek",
                     *             "dealerBlackjackTakes": "all_bets",
                     *             "dealerHitsSoft17": false,
                     *             "blackjackPays": "3:2",
                     *             "insurance": "any",
                     *             "doubleOn": "any",
                     *             "doubleAfterSplit": false,
                     *             "maxHands": 4,
                     *             "resplitAces": false,
                     *             "hitSplitAces": false,
                     *             "surrender": "none",
                     *             "boxes": 7,
                     *             "maxBoxesPerPlayer": 3,
                     *             "maxBetsPerBox": 1,
                     *             "charlie": null,
                     *             "doubleForLess": false,
                     *             "splitBy": "value"
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PresetPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTables: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only tables with this status. */
                status?: "open" | "closed";
                /** @description Only tables with this seating. */
                seating?: "private" | "shared";
                /** @description Only tables in this currency. */
                currency?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Tables with their occupancy, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "version": 1,
                     *           "name": "Main floor",
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "minBet": 500,
                     *           "maxBet": 50000,
                     *           "betStep": 100,
                     *           "preset": "standard",
                     *           "rules": {
                     *             "decks": 6,
                     *             "dealing": "machine",
                     *             "penetration": 75,
                     *             "burn": "discard",
                     *             "playerCards": "face_up",
                     *             "holeCard": "peek",
                     *             "dealerBlackjackTakes": "all_bets",
                     *             "dealerHitsSoft17": false,
                     *             "blackjackPays": "3:2",
                     *             "insurance": "any",
                     *             "doubleOn": "any",
                     *             "doubleAfterSplit": false,
                     *             "maxHands": 4,
                     *             "resplitAces": false,
                     *             "hitSplitAces": false,
                     *             "surrender": "none",
                     *             "boxes": 7,
                     *             "maxBoxesPerPlayer": 3,
                     *             "maxBetsPerBox": 1,
                     *             "charlie": null,
                     *             "doubleForLess": false,
                     *             "splitBy": "value"
                     *           },
                     *           "sideBets": [
                     *             {
                     *               "kind": "pairs",
                     *               "minBet": 100,
                     *               "maxBet": 5000,
                     *               "pays": {
                     *                 "perfect": 25,
                     *                 "coloured": 12,
                     *                 "mixed": 6
                     *               }
                     *             }
                     *           ],
                     *           "maxLiability": 600000,
                     *           "seating": "private",
                     *           "mode": "live",
                     *           "funding": "pitboss",
                     *           "status": "open",
                     *           "bettingSeconds": 15,
                     *           "decisionSeconds": 86400,
                     *           "minRoundSeconds": 0,
                     *           "createdAt": "2026-01-31T18:00:00.000Z",
                     *           "updatedAt": "2026-01-31T18:00:00.000Z",
                     *           "warnings": [
                     *             {
                     *               "code": "countable_shoe",
                     *               "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *               "sideBet": "pairs"
                     *             }
                     *           ],
                     *           "playMoney": false,
                     *           "stopped": false,
                     *           "seated": 2,
                     *           "capacity": 7,
                     *           "heldBoxes": [
                     *             3
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TablePage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Main floor",
                 *       "currency": "USD",
                 *       "minBet": 500,
                 *       "maxBet": 50000,
                 *       "betStep": 100,
                 *       "preset": "atlantic-city",
                 *       "rules": {
                 *         "dealing": "machine"
                 *       },
                 *       "sideBets": []
                 *     }
                 */
                "application/json": components["schemas"]["NewTable"];
            };
        };
        responses: {
            /** @description The table, with all its rules and any warnings. */
            201: {
                headers: {
                    /** @description The table's version, for `If-Match`. */
                    ETag?: string;
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "version": 1,
                     *       "name": "Main floor",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "minBet": 500,
                     *       "maxBet": 50000,
                     *       "betStep": 100,
                     *       "preset": "standard",
                     *       "rules": {
                     *         "decks": 6,
                     *         "dealing": "machine",
                     *         "penetration": 75,
                     *         "burn": "discard",
                     *         "playerCards": "face_up",
                     *         "holeCard": "peek",
                     *         "dealerBlackjackTakes": "all_bets",
                     *         "dealerHitsSoft17": false,
                     *         "blackjackPays": "3:2",
                     *         "insurance": "any",
                     *         "doubleOn": "any",
                     *         "doubleAfterSplit": false,
                     *         "maxHands": 4,
                     *         "resplitAces": false,
                     *         "hitSplitAces": false,
                     *         "surrender": "none",
                     *         "boxes": 7,
                     *         "maxBoxesPerPlayer": 3,
                     *         "maxBetsPerBox": 1,
                     *         "charlie": null,
                     *         "doubleForLess": false,
                     *         "splitBy": "value"
                     *       },
                     *       "sideBets": [
                     *         {
                     *           "kind": "pairs",
                     *           "minBet": 100,
                     *           "maxBet": 5000,
                     *           "pays": {
                     *             "perfect": 25,
                     *             "coloured": 12,
                     *             "mixed": 6
                     *           }
                     *         }
                     *       ],
                     *       "maxLiability": 600000,
                     *       "seating": "private",
                     *       "mode": "live",
                     *       "funding": "pitboss",
                     *       "status": "open",
                     *       "bettingSeconds": 15,
                     *       "decisionSeconds": 86400,
                     *       "minRoundSeconds": 0,
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "updatedAt": "2026-01-31T18:00:00.000Z",
                     *       "warnings": [
                     *         {
                     *           "code": "countable_shoe",
                     *           "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *           "sideBet": "pairs"
                     *         }
                     *       ],
                     *       "playMoney": false,
                     *       "stopped": false,
                     *       "seated": 2,
                     *       "capacity": 7,
                     *       "heldBoxes": [
                     *         3
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTable: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The table. A token reads only its own. */
            200: {
                headers: {
                    /** @description The table's version, for `If-Match`. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "version": 1,
                     *       "name": "Main floor",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "minBet": 500,
                     *       "maxBet": 50000,
                     *       "betStep": 100,
                     *       "preset": "standard",
                     *       "rules": {
                     *         "decks": 6,
                     *         "dealing": "machine",
                     *         "penetration": 75,
                     *         "burn": "discard",
                     *         "playerCards": "face_up",
                     *         "holeCard": "peek",
                     *         "dealerBlackjackTakes": "all_bets",
                     *         "dealerHitsSoft17": false,
                     *         "blackjackPays": "3:2",
                     *         "insurance": "any",
                     *         "doubleOn": "any",
                     *         "doubleAfterSplit": false,
                     *         "maxHands": 4,
                     *         "resplitAces": false,
                     *         "hitSplitAces": false,
                     *         "surrender": "none",
                     *         "boxes": 7,
                     *         "maxBoxesPerPlayer": 3,
                     *         "maxBetsPerBox": 1,
                     *         "charlie": null,
                     *         "doubleForLess": false,
                     *         "splitBy": "value"
                     *       },
                     *       "sideBets": [
                     *         {
                     *           "kind": "pairs",
                     *           "minBet": 100,
                     *           "maxBet": 5000,
                     *           "pays": {
                     *             "perfect": 25,
                     *             "coloured": 12,
                     *             "mixed": 6
                     *           }
                     *         }
                     *       ],
                     *       "maxLiability": 600000,
                     *       "seating": "private",
                     *       "mode": "live",
                     *       "funding": "pitboss",
                     *       "status": "open",
                     *       "bettingSeconds": 15,
                     *       "decisionSeconds": 86400,
                     *       "minRoundSeconds": 0,
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "updatedAt": "2026-01-31T18:00:00.000Z",
                     *       "warnings": [
                     *         {
                     *           "code": "countable_shoe",
                     *           "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *           "sideBet": "pairs"
                     *         }
                     *       ],
                     *       "playMoney": false,
                     *       "stopped": false,
                     *       "seated": 2,
                     *       "capacity": 7,
                     *       "heldBoxes": [
                     *         3
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeTable: {
        parameters: {
            query?: never;
            header?: {
                /** @description The table's `ETag`, so as not to undo another admin's change. */
                "If-Match"?: string;
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "minBet": 1000,
                 *       "rules": {
                 *         "surrender": "late"
                 *       },
                 *       "sideBets": [
                 *         {
                 *           "kind": "pairs",
                 *           "minBet": 100,
                 *           "maxBet": 5000,
                 *           "pays": {
                 *             "mixed": 5
                 *           }
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["TableChanges"];
            };
        };
        responses: {
            /** @description The changed table. */
            200: {
                headers: {
                    /** @description The table's version, for `If-Match`. */
                    ETag?: string;
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "version": 1,
                     *       "name": "Main floor",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "minBet": 500,
                     *       "maxBet": 50000,
                     *       "betStep": 100,
                     *       "preset": "standard",
                     *       "rules": {
                     *         "decks": 6,
                     *         "dealing": "machine",
                     *         "penetration": 75,
                     *         "burn": "discard",
                     *         "playerCards": "face_up",
                     *         "holeCard": "peek",
                     *         "dealerBlackjackTakes": "all_bets",
                     *         "dealerHitsSoft17": false,
                     *         "blackjackPays": "3:2",
                     *         "insurance": "any",
                     *         "doubleOn": "any",
                     *         "doubleAfterSplit": false,
                     *         "maxHands": 4,
                     *         "resplitAces": false,
                     *         "hitSplitAces": false,
                     *         "surrender": "none",
                     *         "boxes": 7,
                     *         "maxBoxesPerPlayer": 3,
                     *         "maxBetsPerBox": 1,
                     *         "charlie": null,
                     *         "doubleForLess": false,
                     *         "splitBy": "value"
                     *       },
                     *       "sideBets": [
                     *         {
                     *           "kind": "pairs",
                     *           "minBet": 100,
                     *           "maxBet": 5000,
                     *           "pays": {
                     *             "perfect": 25,
                     *             "coloured": 12,
                     *             "mixed": 6
                     *           }
                     *         }
                     *       ],
                     *       "maxLiability": 600000,
                     *       "seating": "private",
                     *       "mode": "live",
                     *       "funding": "pitboss",
                     *       "status": "open",
                     *       "bettingSeconds": 15,
                     *       "decisionSeconds": 86400,
                     *       "minRoundSeconds": 0,
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "updatedAt": "2026-01-31T18:00:00.000Z",
                     *       "warnings": [
                     *         {
                     *           "code": "countable_shoe",
                     *           "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *           "sideBet": "pairs"
                     *         }
                     *       ],
                     *       "playMoney": false,
                     *       "stopped": false,
                     *       "seated": 2,
                     *       "capacity": 7,
                     *       "heldBoxes": [
                     *         3
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Table"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `precondition_failed`: It has changed since it was read. */
            412: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:precondition_failed",
                     *       "title": "It has changed since it was read",
                     *       "status": 412,
                     *       "detail": "It has changed since it was read.",
                     *       "code": "precondition_failed"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTableChanges: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who changed what, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "at": "2026-01-31T18:00:00.000Z",
                     *           "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *           "keyName": "Floor manager",
                     *           "keyRevokedAt": null,
                     *           "before": {
                     *             "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *             "version": 1,
                     *             "name": "Main floor",
                     *             "currency": "USD",
                     *             "currencyDecimals": 2,
                     *             "minBet": 500,
                     *             "maxBet": 50000,
                     *             "betStep": 100,
                     *             "preset": "standard",
                     *             "rules": {
                     *               "decks": 6,
                     *               "dealing": "machine",
                     *               "penetration": 75,
                     *               "burn": "discard",
                     *               "playerCards": "face_up",
                     *               "holeCard": "peek",
                     *               "dealerBlackjackTakes": "all_bets",
                     *               "dealerHitsSoft17": false,
                     *               "blackjackPays": "3:2",
                     *               "insurance": "any",
                     *               "doubleOn": "any",
                     *               "doubleAfterSplit": false,
                     *               "maxHands": 4,
                     *               "resplitAces": false,
                     *               "hitSplitAces": false,
                     *               "surrender": "none",
                     *               "boxes": 7,
                     *               "maxBoxesPerPlayer": 3,
                     *               "maxBetsPerBox": 1,
                     *               "charlie": null,
                     *               "doubleForLess": false,
                     *               "splitBy": "value"
                     *             },
                     *             "sideBets": [
                     *               {
                     *                 "kind": "pairs",
                     *                 "minBet": 100,
                     *                 "maxBet": 5000,
                     *                 "pays": {
                     *                   "perfect": 25,
                     *                   "coloured": 12,
                     *                   "mixed": 6
                     *                 }
                     *               }
                     *             ],
                     *             "maxLiability": 600000,
                     *             "seating": "private",
                     *             "mode": "live",
                     *             "funding": "pitboss",
                     *             "status": "open",
                     *             "bettingSeconds": 15,
                     *             "decisionSeconds": 86400,
                     *             "minRoundSeconds": 0,
                     *             "createdAt": "2026-01-31T18:00:00.000Z",
                     *             "updatedAt": "2026-01-31T18:00:00.000Z",
                     *             "warnings": [
                     *               {
                     *                 "code": "countable_shoe",
                     *                 "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *                 "sideBet": "pairs"
                     *               }
                     *             ]
                     *           },
                     *           "after": {
                     *             "id": "tbl_3rKx9QaV7mT2cLw8d",
                     *             "version": 1,
                     *             "name": "Main floor",
                     *             "currency": "USD",
                     *             "currencyDecimals": 2,
                     *             "minBet": 500,
                     *             "maxBet": 50000,
                     *             "betStep": 100,
                     *             "preset": "standard",
                     *             "rules": {
                     *               "decks": 6,
                     *               "dealing": "machine",
                     *               "penetration": 75,
                     *               "burn": "discard",
                     *               "playerCards": "face_up",
                     *               "holeCard": "peek",
                     *               "dealerBlackjackTakes": "all_bets",
                     *               "dealerHitsSoft17": false,
                     *               "blackjackPays": "3:2",
                     *               "insurance": "any",
                     *               "doubleOn": "any",
                     *               "doubleAfterSplit": false,
                     *               "maxHands": 4,
                     *               "resplitAces": false,
                     *               "hitSplitAces": false,
                     *               "surrender": "none",
                     *               "boxes": 7,
                     *               "maxBoxesPerPlayer": 3,
                     *               "maxBetsPerBox": 1,
                     *               "charlie": null,
                     *               "doubleForLess": false,
                     *               "splitBy": "value"
                     *             },
                     *             "sideBets": [
                     *               {
                     *                 "kind": "pairs",
                     *                 "minBet": 100,
                     *                 "maxBet": 5000,
                     *                 "pays": {
                     *                   "perfect": 25,
                     *                   "coloured": 12,
                     *                   "mixed": 6
                     *                 }
                     *               }
                     *             ],
                     *             "maxLiability": 600000,
                     *             "seating": "private",
                     *             "mode": "live",
                     *             "funding": "pitboss",
                     *             "status": "open",
                     *             "bettingSeconds": 15,
                     *             "decisionSeconds": 86400,
                     *             "minRoundSeconds": 0,
                     *             "createdAt": "2026-01-31T18:00:00.000Z",
                     *             "updatedAt": "2026-01-31T18:00:00.000Z",
                     *             "warnings": [
                     *               {
                     *                 "code": "countable_shoe",
                     *                 "detail": "The shoe is dealt on, so a card counter can beat this table.",
                     *                 "sideBet": "pairs"
                     *               }
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["TableChangePage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayers: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only the player with this id in your own system. */
                externalId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Players, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "ply_3rKx9QaV7mT2cLw8d",
                     *           "externalId": "user-1815",
                     *           "displayName": "Ada",
                     *           "status": "active",
                     *           "excluded": false,
                     *           "excludedUntil": null,
                     *           "realityCheckSeconds": 1800,
                     *           "ownRealityCheckSeconds": 1800,
                     *           "operatorRealityCheckSeconds": 3600,
                     *           "erasedAt": null,
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createPlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "externalId": "user-1815",
                 *       "displayName": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NewPlayer"];
            };
        };
        responses: {
            /** @description The player who already has this `externalId`, unchanged. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ply_3rKx9QaV7mT2cLw8d",
                     *       "externalId": "user-1815",
                     *       "displayName": "Ada",
                     *       "status": "active",
                     *       "excluded": false,
                     *       "excludedUntil": null,
                     *       "realityCheckSeconds": 1800,
                     *       "ownRealityCheckSeconds": 1800,
                     *       "operatorRealityCheckSeconds": 3600,
                     *       "erasedAt": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description The new player. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ply_3rKx9QaV7mT2cLw8d",
                     *       "externalId": "user-1815",
                     *       "displayName": "Ada",
                     *       "status": "active",
                     *       "excluded": false,
                     *       "excludedUntil": null,
                     *       "realityCheckSeconds": 1800,
                     *       "ownRealityCheckSeconds": 1800,
                     *       "operatorRealityCheckSeconds": 3600,
                     *       "erasedAt": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The player. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ply_3rKx9QaV7mT2cLw8d",
                     *       "externalId": "user-1815",
                     *       "displayName": "Ada",
                     *       "status": "active",
                     *       "excluded": false,
                     *       "excludedUntil": null,
                     *       "realityCheckSeconds": 1800,
                     *       "ownRealityCheckSeconds": 1800,
                     *       "operatorRealityCheckSeconds": 3600,
                     *       "erasedAt": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "displayName": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["PlayerChanges"];
            };
        };
        responses: {
            /** @description The changed player. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ply_3rKx9QaV7mT2cLw8d",
                     *       "externalId": "user-1815",
                     *       "displayName": "Ada",
                     *       "status": "active",
                     *       "excluded": false,
                     *       "excludedUntil": null,
                     *       "realityCheckSeconds": 1800,
                     *       "ownRealityCheckSeconds": 1800,
                     *       "operatorRealityCheckSeconds": 3600,
                     *       "erasedAt": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_erased`: The player has been erased. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_erased",
                     *       "title": "The player has been erased",
                     *       "status": 409,
                     *       "detail": "The player has been erased.",
                     *       "code": "player_erased"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerChanges: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Who did what, when and why, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "type": "blocked",
                     *           "reason": "Chargeback, ticket 4471",
                     *           "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *           "at": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerHistoryPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLimits: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The limits in force. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "lim_3rKx9QaV7mT2cLw8d",
                     *           "kind": "loss",
                     *           "period": "day",
                     *           "currency": "USD",
                     *           "amount": 10000,
                     *           "setBy": "player",
                     *           "status": "in_force",
                     *           "effectiveAt": "2026-01-31T18:00:00.000Z",
                     *           "used": 2500,
                     *           "remaining": 7500,
                     *           "resetsAt": "2026-01-31T18:00:00.000Z",
                     *           "pending": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["LimitPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setLimit: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "kind": "loss",
                 *       "period": "day",
                 *       "currency": "USD",
                 *       "amount": 10000
                 *     }
                 */
                "application/json": components["schemas"]["NewLimit"];
            };
        };
        responses: {
            /** @description The change, in force or waiting. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "lim_3rKx9QaV7mT2cLw8d",
                     *       "kind": "loss",
                     *       "period": "day",
                     *       "currency": "USD",
                     *       "amount": 10000,
                     *       "setBy": "player",
                     *       "status": "in_force",
                     *       "effectiveAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["LimitChange"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_erased`: The player has been erased. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_erased",
                     *       "title": "The player has been erased",
                     *       "status": 409,
                     *       "detail": "The player has been erased.",
                     *       "code": "player_erased"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listExclusions: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Exclusions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "exc_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "until": "2026-01-31T18:00:00.000Z",
                     *           "permanent": false,
                     *           "reason": "A break",
                     *           "setBy": "player",
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["ExclusionPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    excludePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "until": "2099-01-31T18:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["NewExclusion"];
            };
        };
        responses: {
            /** @description The exclusion in force: an earlier one, if that lasts as long. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "exc_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "until": "2026-01-31T18:00:00.000Z",
                     *       "permanent": false,
                     *       "reason": "A break",
                     *       "setBy": "player",
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Exclusion"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_erased`: The player has been erased. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_erased",
                     *       "title": "The player has been erased",
                     *       "status": 409,
                     *       "detail": "The player has been erased.",
                     *       "code": "player_erased"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCurrency: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                /** @description 3 to 10 letters. */
                code: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The currency, whether declared or built in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "GOLD",
                     *       "decimals": 2,
                     *       "playMoney": true,
                     *       "guestBalance": 100000,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Currency"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    declareCurrency: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                /** @description 3 to 10 letters. */
                code: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "decimals": 2
                 *     }
                 */
                "application/json": components["schemas"]["NewCurrency"];
            };
        };
        responses: {
            /** @description It was already known, and now has these settings. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "GOLD",
                     *       "decimals": 2,
                     *       "playMoney": true,
                     *       "guestBalance": 100000,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Currency"];
                };
            };
            /** @description The new currency. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "code": "GOLD",
                     *       "decimals": 2,
                     *       "playMoney": true,
                     *       "guestBalance": 100000,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Currency"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `already_exists`: It already exists. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:already_exists",
                     *       "title": "It already exists",
                     *       "status": 409,
                     *       "detail": "It already exists.",
                     *       "code": "already_exists"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listCurrencies: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The operator's own currencies, by code. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "code": "GOLD",
                     *           "decimals": 2,
                     *           "playMoney": true,
                     *           "guestBalance": 100000,
                     *           "warnings": []
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["CurrencyPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createTransfer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "deposit",
                 *       "currency": "USD",
                 *       "amount": 100000,
                 *       "reference": "payment-7731"
                 *     }
                 */
                "application/json": components["schemas"]["NewTransfer"];
            };
        };
        responses: {
            /** @description The same transfer was made before; nothing moved. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "trf_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "type": "deposit",
                     *       "currency": "USD",
                     *       "amount": 100000,
                     *       "reference": "payment-7731",
                     *       "balance": 100000,
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description The transfer. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "trf_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "type": "deposit",
                     *       "currency": "USD",
                     *       "amount": 100000,
                     *       "reference": "payment-7731",
                     *       "balance": 100000,
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Transfer"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `total_too_large`: A sum could grow too large. `already_exists`: It already exists. `player_blocked`: The player is blocked. `player_erased`: The player has been erased. `player_excluded`: The player is excluded. `limit_reached`: It could pass one of the player's limits. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:total_too_large",
                     *       "title": "A sum could grow too large",
                     *       "status": 409,
                     *       "detail": "A sum could grow too large.",
                     *       "code": "total_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listTransfers: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only the transfer with this reference. */
                reference?: string;
                /** @description Only this player's. */
                playerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Transfers, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "trf_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "type": "deposit",
                     *           "currency": "USD",
                     *           "amount": 100000,
                     *           "reference": "payment-7731",
                     *           "balance": 100000,
                     *           "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["TransferPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWallets: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One for each currency. A token reads only its player's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "playMoney": false,
                     *           "balance": 99000
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["WalletPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listLedgerEntries: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this currency. */
                currency?: string;
                /** @description Only money that moved at this time or later. */
                from?: string;
                /** @description Only money that moved before this time. */
                to?: string;
                /** @description Only this round's entries. */
                roundId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every movement of money, newest first. None is netted with another. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "ent_1042",
                     *           "type": "stake",
                     *           "currency": "USD",
                     *           "amount": -1000,
                     *           "balanceAfter": 99000,
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "transferId": null,
                     *           "adjustmentId": null,
                     *           "at": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["LedgerEntryPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listPlayerTotals: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this currency. */
                currency?: string;
                /** @description Only money that moved at this time or later. */
                from?: string;
                /** @description Only money that moved before this time. */
                to?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A row for each currency that moved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "deposits": 100000,
                     *           "withdrawals": 0,
                     *           "adjustments": 0,
                     *           "staked": 5000,
                     *           "returned": 3000,
                     *           "refunded": 1000,
                     *           "net": -2000
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["PlayerTotalsPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createAdjustment: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "currency": "USD",
                 *       "amount": 1500,
                 *       "reference": "ticket-4471",
                 *       "reason": "Bet placed twice during an outage"
                 *     }
                 */
                "application/json": components["schemas"]["NewAdjustment"];
            };
        };
        responses: {
            /** @description The same adjustment was made before; nothing moved. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "adj_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "amount": 1500,
                     *       "reference": "ticket-4471",
                     *       "reason": "Bet placed twice during an outage",
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "balance": 101500,
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Adjustment"];
                };
            };
            /** @description The adjustment. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "adj_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "amount": 1500,
                     *       "reference": "ticket-4471",
                     *       "reason": "Bet placed twice during an outage",
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "balance": 101500,
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Adjustment"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `total_too_large`: A sum could grow too large. `already_exists`: It already exists. `player_erased`: The player has been erased. `operator_funded`: The money is in the operator's own wallet. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:total_too_large",
                     *       "title": "A sum could grow too large",
                     *       "status": 409,
                     *       "detail": "A sum could grow too large.",
                     *       "code": "total_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listAdjustments: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only the adjustment with this reference. */
                reference?: string;
                /** @description Only this player's. */
                playerId?: string;
                /** @description Only those that correct this round. */
                roundId?: string;
                /** @description Only those that this key made. */
                keyId?: string;
                /** @description Only those made at this time or later. */
                from?: string;
                /** @description Only those made before this time. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Adjustments, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "adj_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "currency": "USD",
                     *           "amount": 1500,
                     *           "reference": "ticket-4471",
                     *           "reason": "Bet placed twice during an outage",
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "balance": 101500,
                     *           "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *           "createdAt": "2026-01-31T18:00:00.000Z",
                     *           "warnings": []
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["AdjustmentPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSessions: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this player's. */
                playerId?: string;
                /** @description Only those at this table. */
                tableId?: string;
                /** @description Only open, or only ended ones. */
                status?: "open" | "ended";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sessions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *           "box": 3,
                     *           "status": "open",
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "balance": 100000,
                     *           "staked": 0,
                     *           "returned": 0,
                     *           "net": 0,
                     *           "nextBetAt": null,
                     *           "realityCheckSeconds": null,
                     *           "realityCheckAt": null,
                     *           "currentRoundId": null,
                     *           "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *           "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "createdAt": "2026-01-31T18:00:00.000Z",
                     *           "endedAt": null
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["SessionPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    openSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                 *       "tableId": "tbl_3rKx9QaV7mT2cLw8d"
                 *     }
                 */
                "application/json": components["schemas"]["NewSession"];
            };
        };
        responses: {
            /** @description The session that the player already has here, with new tokens. The old ones stop. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null,
                     *       "token": "pbt_example",
                     *       "streamToken": "pbs_example"
                     *     }
                     */
                    "application/json": components["schemas"]["OpenedSession"];
                };
            };
            /** @description The new session, with its tokens. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null,
                     *       "token": "pbt_example",
                     *       "streamToken": "pbs_example"
                     *     }
                     */
                    "application/json": components["schemas"]["OpenedSession"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. `wallet_refused`: The operator's wallet has refused. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_already_seated`: The player is at another table. `player_blocked`: The player is blocked. `player_erased`: The player has been erased. `player_excluded`: The player is excluded. `table_closed`: The table is closed. `table_full`: The table is full. `box_taken`: The box is taken. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_already_seated",
                     *       "title": "The player is at another table",
                     *       "status": 409,
                     *       "detail": "The player is at another table.",
                     *       "code": "player_already_seated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. `wallet_unavailable`: The operator's wallet is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. A token reads only its own. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    endSession: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session has ended. */
            204: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_in_progress`: A round is in progress. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_in_progress",
                     *       "title": "A round is in progress",
                     *       "status": 409,
                     *       "detail": "A round is in progress.",
                     *       "code": "round_in_progress"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    acknowledgeRealityCheck: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session, with its next `realityCheckAt`. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `session_ended`: The session has ended. `player_erased`: The player has been erased. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:session_ended",
                     *       "title": "The session has ended",
                     *       "status": 409,
                     *       "detail": "The session has ended.",
                     *       "code": "session_ended"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    askBalance: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null
                     *     }
                     */
                    "application/json": components["schemas"]["Session"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. `wallet_refused`: The operator's wallet has refused. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `session_ended`: The session has ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:session_ended",
                     *       "title": "The session has ended",
                     *       "status": 409,
                     *       "detail": "The session has ended.",
                     *       "code": "session_ended"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. `wallet_unavailable`: The operator's wallet is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getOperatorWallet: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings, without the secret. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://casino.example/wallet",
                     *       "timeoutMs": 3000,
                     *       "secret": "whsec_example"
                     *     }
                     */
                    "application/json": components["schemas"]["OperatorWallet"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    setOperatorWallet: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://casino.example/wallet"
                 *     }
                 */
                "application/json": components["schemas"]["OperatorWalletSettings"];
            };
        };
        responses: {
            /** @description The settings, with the secret if one was made. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://casino.example/wallet",
                     *       "timeoutMs": 3000,
                     *       "secret": "whsec_example"
                     *     }
                     */
                    "application/json": components["schemas"]["OperatorWallet"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWalletTransactions: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this player's. */
                playerId?: string;
                /** @description Only this round's. */
                roundId?: string;
                /** @description Only those with this status. */
                status?: "pending" | "confirmed" | "refused" | "rolled_back" | "held" | "closed";
                /** @description Made from this time on. A date alone is its midnight in UTC. */
                from?: string;
                /** @description Made before this time. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Transactions, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "txn_3rKx9QaV7mT2cLw8d",
                     *           "type": "credit",
                     *           "status": "confirmed",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "currency": "USD",
                     *           "amount": 2000,
                     *           "reason": null,
                     *           "debitId": null,
                     *           "roundClosed": true,
                     *           "attempts": 1,
                     *           "lastError": null,
                     *           "nextAttemptAt": null,
                     *           "closedKeyId": null,
                     *           "closedReason": null,
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["WalletTransactionPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWalletTransaction: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The transaction. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "txn_3rKx9QaV7mT2cLw8d",
                     *       "type": "credit",
                     *       "status": "confirmed",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "amount": 2000,
                     *       "reason": null,
                     *       "debitId": null,
                     *       "roundClosed": true,
                     *       "attempts": 1,
                     *       "lastError": null,
                     *       "nextAttemptAt": null,
                     *       "closedKeyId": null,
                     *       "closedReason": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["WalletTransaction"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    retryWalletTransaction: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The transaction, which is pending. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "txn_3rKx9QaV7mT2cLw8d",
                     *       "type": "credit",
                     *       "status": "confirmed",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "amount": 2000,
                     *       "reason": null,
                     *       "debitId": null,
                     *       "roundClosed": true,
                     *       "attempts": 1,
                     *       "lastError": null,
                     *       "nextAttemptAt": null,
                     *       "closedKeyId": null,
                     *       "closedReason": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["WalletTransaction"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `transaction_finished`: The wallet transaction does not wait to be sent. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:transaction_finished",
                     *       "title": "The wallet transaction does not wait to be sent",
                     *       "status": 409,
                     *       "detail": "The wallet transaction does not wait to be sent.",
                     *       "code": "transaction_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    closeWalletTransaction: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "Paid by hand, ticket 4471"
                 *     }
                 */
                "application/json": components["schemas"]["WalletTransactionClosure"];
            };
        };
        responses: {
            /** @description The transaction, which is closed. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "txn_3rKx9QaV7mT2cLw8d",
                     *       "type": "credit",
                     *       "status": "confirmed",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "amount": 2000,
                     *       "reason": null,
                     *       "debitId": null,
                     *       "roundClosed": true,
                     *       "attempts": 1,
                     *       "lastError": null,
                     *       "nextAttemptAt": null,
                     *       "closedKeyId": null,
                     *       "closedReason": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["WalletTransaction"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `transaction_finished`: The wallet transaction does not wait to be sent. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:transaction_finished",
                     *       "title": "The wallet transaction does not wait to be sent",
                     *       "status": 409,
                     *       "detail": "The wallet transaction does not wait to be sent.",
                     *       "code": "transaction_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createLaunch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "externalId": "user-1815",
                 *       "displayName": "Ada",
                 *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                 *       "language": "de",
                 *       "lobbyUrl": "https://casino.example/lobby",
                 *       "cashierUrl": "https://casino.example/cashier"
                 *     }
                 */
                "application/json": components["schemas"]["NewLaunch"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://blackjack.example/play?operator=opr_example#launch=pbl_example",
                     *       "expiresAt": "2026-01-31T18:00:00.000Z",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "sessionId": "ses_3rKx9QaV7mT2cLw8d"
                     *     }
                     */
                    "application/json": components["schemas"]["Launch"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. `wallet_refused`: The operator's wallet has refused. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_already_seated`: The player is at another table. `player_blocked`: The player is blocked. `player_erased`: The player has been erased. `player_excluded`: The player is excluded. `table_closed`: The table is closed. `table_full`: The table is full. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_already_seated",
                     *       "title": "The player is at another table",
                     *       "status": 409,
                     *       "detail": "The player is at another table.",
                     *       "code": "player_already_seated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. `wallet_unavailable`: The operator's wallet is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeemLaunch: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The session, and what the lobby said. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null,
                     *       "token": "pbt_example",
                     *       "streamToken": "pbs_example",
                     *       "frameOrigins": [
                     *         "https://casino.example"
                     *       ],
                     *       "language": "de",
                     *       "lobbyUrl": "https://casino.example/lobby",
                     *       "cashierUrl": "https://casino.example/cashier"
                     *     }
                     */
                    "application/json": components["schemas"]["LaunchedSession"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `launch_used`: The launch was used already. `launch_expired`: The launch has expired. `session_ended`: The session has ended. `player_blocked`: The player is blocked. `player_excluded`: The player is excluded. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:launch_used",
                     *       "title": "The launch was used already",
                     *       "status": 409,
                     *       "detail": "The launch was used already.",
                     *       "code": "launch_used"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    seatGuest: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                 *       "displayName": "Ada"
                 *     }
                 */
                "application/json": components["schemas"]["NewGuest"];
            };
        };
        responses: {
            /** @description The session, with its tokens and the guest's secret. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ses_3rKx9QaV7mT2cLw8d",
                     *       "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "keyId": "key_3rKx9QaV7mT2cLw8d",
                     *       "box": 3,
                     *       "status": "open",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "balance": 100000,
                     *       "staked": 0,
                     *       "returned": 0,
                     *       "net": 0,
                     *       "nextBetAt": null,
                     *       "realityCheckSeconds": null,
                     *       "realityCheckAt": null,
                     *       "currentRoundId": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "endedAt": null,
                     *       "token": "pbt_example",
                     *       "streamToken": "pbs_example",
                     *       "frameOrigins": [
                     *         "https://casino.example"
                     *       ],
                     *       "guestSecret": "pbg_example"
                     *     }
                     */
                    "application/json": components["schemas"]["GuestSession"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_already_seated`: The player is at another table. `player_blocked`: The player is blocked. `player_erased`: The player has been erased. `player_excluded`: The player is excluded. `table_closed`: The table is closed. `table_full`: The table is full. `limit_reached`: It could pass one of the player's limits. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_already_seated",
                     *       "title": "The player is at another table",
                     *       "status": 409,
                     *       "detail": "The player is at another table.",
                     *       "code": "player_already_seated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    placeBets: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "bets": [
                 *         {
                 *           "amount": 1000,
                 *           "sideBets": {}
                 *         }
                 *       ],
                 *       "clientSeed": "k3v9-lucky"
                 *     }
                 */
                "application/json": components["schemas"]["BetRequest"];
            };
        };
        responses: {
            /** @description The round. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "status": "playing",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "finishedAt": null,
                     *       "bettingDeadline": null,
                     *       "lastSeq": 9,
                     *       "dealer": {
                     *         "cards": [
                     *           "9S",
                     *           null
                     *         ],
                     *         "total": 9,
                     *         "soft": false
                     *       },
                     *       "boxes": [
                     *         {
                     *           "box": 1,
                     *           "hands": [
                     *             {
                     *               "cards": [
                     *                 "8S",
                     *                 "8D"
                     *               ],
                     *               "total": 16,
                     *               "soft": false,
                     *               "hand": 1,
                     *               "status": "playing"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "bets": [
                     *         {
                     *           "id": "bet_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": true,
                     *           "box": 1,
                     *           "behind": false,
                     *           "amount": 1000,
                     *           "staked": 1000,
                     *           "returned": 0,
                     *           "insurance": null,
                     *           "sideBets": [],
                     *           "hands": [
                     *             {
                     *               "hand": 1,
                     *               "stake": 1000,
                     *               "outcome": null,
                     *               "returned": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "decisions": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "kind": "play",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "box": 1,
                     *           "hand": 1,
                     *           "actions": [
                     *             "hit",
                     *             "stand",
                     *             "double",
                     *             "split"
                     *           ],
                     *           "deadline": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "balance": 99000,
                     *       "voidReason": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "events": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. `wallet_refused`: The operator's wallet has refused. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_in_progress`: A round is in progress. `betting_closed`: Betting is closed. `box_taken`: The box is taken. `box_full`: The box is full. `no_front_bet`: No front bet to play behind. `already_bet`: Already bet in this box. `too_many_boxes`: Too many boxes. `too_many_bets`: Too many bets in this round. `total_too_large`: A sum could grow too large. `commitment_changed`: The next shoe has changed. `table_changed`: The table has changed. `table_closed`: The table is closed. `player_blocked`: The player is blocked. `player_excluded`: The player is excluded. `limit_reached`: It could pass one of the player's limits. `reality_check_due`: A reality check is due. `too_soon`: It is too soon for the next round. `session_ended`: The session has ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_in_progress",
                     *       "title": "A round is in progress",
                     *       "status": 409,
                     *       "detail": "A round is in progress.",
                     *       "code": "round_in_progress"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `bet_out_of_limits`: The amount is outside the limits. `sandbox_only`: Only at a sandbox table. `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:bet_out_of_limits",
                     *       "title": "The amount is outside the limits",
                     *       "status": 422,
                     *       "detail": "The amount is outside the limits.",
                     *       "code": "bet_out_of_limits"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. `wallet_unavailable`: The operator's wallet is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRoundActions: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its `action_taken` events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "seq": 1,
                     *           "at": "2026-01-31T18:00:00.000Z",
                     *           "type": "action_taken",
                     *           "decisionId": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "action": "hit",
                     *           "amount": 500,
                     *           "timedOut": false
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ActionList"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    takeAction: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "decisionId": "rnd_3rKx9QaV7mT2cLw8d-9",
                 *       "type": "stand"
                 *     }
                 */
                "application/json": components["schemas"]["ActionRequest"];
            };
        };
        responses: {
            /** @description The round. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "status": "playing",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "finishedAt": null,
                     *       "bettingDeadline": null,
                     *       "lastSeq": 9,
                     *       "dealer": {
                     *         "cards": [
                     *           "9S",
                     *           null
                     *         ],
                     *         "total": 9,
                     *         "soft": false
                     *       },
                     *       "boxes": [
                     *         {
                     *           "box": 1,
                     *           "hands": [
                     *             {
                     *               "cards": [
                     *                 "8S",
                     *                 "8D"
                     *               ],
                     *               "total": 16,
                     *               "soft": false,
                     *               "hand": 1,
                     *               "status": "playing"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "bets": [
                     *         {
                     *           "id": "bet_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": true,
                     *           "box": 1,
                     *           "behind": false,
                     *           "amount": 1000,
                     *           "staked": 1000,
                     *           "returned": 0,
                     *           "insurance": null,
                     *           "sideBets": [],
                     *           "hands": [
                     *             {
                     *               "hand": 1,
                     *               "stake": 1000,
                     *               "outcome": null,
                     *               "returned": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "decisions": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "kind": "play",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "box": 1,
                     *           "hand": 1,
                     *           "actions": [
                     *             "hit",
                     *             "stand",
                     *             "double",
                     *             "split"
                     *           ],
                     *           "deadline": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "balance": 99000,
                     *       "voidReason": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "events": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `insufficient_funds`: The wallet does not cover it. */
            402: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:insufficient_funds",
                     *       "title": "The wallet does not cover it",
                     *       "status": 402,
                     *       "detail": "The wallet does not cover it.",
                     *       "code": "insufficient_funds"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. `wallet_refused`: The operator's wallet has refused. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit_reached`: It could pass one of the player's limits. `illegal_action`: The rules do not allow this action. `decision_closed`: The decision is not open. `session_ended`: The session has ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:limit_reached",
                     *       "title": "It could pass one of the player's limits",
                     *       "status": 409,
                     *       "detail": "It could pass one of the player's limits.",
                     *       "code": "limit_reached"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `bet_out_of_limits`: The amount is outside the limits. `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:bet_out_of_limits",
                     *       "title": "The amount is outside the limits",
                     *       "status": 422,
                     *       "detail": "The amount is outside the limits.",
                     *       "code": "bet_out_of_limits"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. `wallet_unavailable`: The operator's wallet is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    withdrawBets: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The round. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "status": "playing",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "finishedAt": null,
                     *       "bettingDeadline": null,
                     *       "lastSeq": 9,
                     *       "dealer": {
                     *         "cards": [
                     *           "9S",
                     *           null
                     *         ],
                     *         "total": 9,
                     *         "soft": false
                     *       },
                     *       "boxes": [
                     *         {
                     *           "box": 1,
                     *           "hands": [
                     *             {
                     *               "cards": [
                     *                 "8S",
                     *                 "8D"
                     *               ],
                     *               "total": 16,
                     *               "soft": false,
                     *               "hand": 1,
                     *               "status": "playing"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "bets": [
                     *         {
                     *           "id": "bet_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": true,
                     *           "box": 1,
                     *           "behind": false,
                     *           "amount": 1000,
                     *           "staked": 1000,
                     *           "returned": 0,
                     *           "insurance": null,
                     *           "sideBets": [],
                     *           "hands": [
                     *             {
                     *               "hand": 1,
                     *               "stake": 1000,
                     *               "outcome": null,
                     *               "returned": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "decisions": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "kind": "play",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "box": 1,
                     *           "hand": 1,
                     *           "actions": [
                     *             "hit",
                     *             "stand",
                     *             "double",
                     *             "split"
                     *           ],
                     *           "deadline": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "balance": 99000,
                     *       "voidReason": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "events": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_in_progress`: A round is in progress. `betting_closed`: Betting is closed. `round_finished`: The round has ended. `session_ended`: The session has ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_in_progress",
                     *       "title": "A round is in progress",
                     *       "status": 409,
                     *       "detail": "A round is in progress.",
                     *       "code": "round_in_progress"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRounds: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only rounds that this session bet in. */
                sessionId?: string;
                /** @description Only rounds that this player bet in. */
                playerId?: string;
                /** @description Only rounds at this table. */
                tableId?: string;
                /** @description Only rounds with this status. */
                status?: "betting" | "playing" | "settled" | "void";
                /** @description Only rounds created at this time or later. */
                from?: string;
                /** @description Only rounds created before this time. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Rounds, newest first. A token gets those that its player bet in. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "status": "playing",
                     *           "createdAt": "2026-01-31T18:00:00.000Z",
                     *           "finishedAt": null,
                     *           "bettingDeadline": null,
                     *           "lastSeq": 9,
                     *           "dealer": {
                     *             "cards": [
                     *               "9S",
                     *               null
                     *             ],
                     *             "total": 9,
                     *             "soft": false
                     *           },
                     *           "boxes": [
                     *             {
                     *               "box": 1,
                     *               "hands": [
                     *                 {
                     *                   "cards": [
                     *                     "8S",
                     *                     "8D"
                     *                   ],
                     *                   "total": 16,
                     *                   "soft": false,
                     *                   "hand": 1,
                     *                   "status": "playing"
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "bets": [
                     *             {
                     *               "id": "bet_3rKx9QaV7mT2cLw8d",
                     *               "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *               "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *               "displayName": "Ada",
                     *               "mine": true,
                     *               "box": 1,
                     *               "behind": false,
                     *               "amount": 1000,
                     *               "staked": 1000,
                     *               "returned": 0,
                     *               "insurance": null,
                     *               "sideBets": [],
                     *               "hands": [
                     *                 {
                     *                   "hand": 1,
                     *                   "stake": 1000,
                     *                   "outcome": null,
                     *                   "returned": 0
                     *                 }
                     *               ]
                     *             }
                     *           ],
                     *           "decisions": [
                     *             {
                     *               "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *               "kind": "play",
                     *               "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *               "box": 1,
                     *               "hand": 1,
                     *               "actions": [
                     *                 "hit",
                     *                 "stand",
                     *                 "double",
                     *                 "split"
                     *               ],
                     *               "deadline": "2026-01-31T18:00:00.000Z"
                     *             }
                     *           ],
                     *           "balance": 99000,
                     *           "voidReason": null,
                     *           "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *           "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "events": [],
                     *           "warnings": []
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["RoundPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The round, as the caller may see it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "status": "playing",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "finishedAt": null,
                     *       "bettingDeadline": null,
                     *       "lastSeq": 9,
                     *       "dealer": {
                     *         "cards": [
                     *           "9S",
                     *           null
                     *         ],
                     *         "total": 9,
                     *         "soft": false
                     *       },
                     *       "boxes": [
                     *         {
                     *           "box": 1,
                     *           "hands": [
                     *             {
                     *               "cards": [
                     *                 "8S",
                     *                 "8D"
                     *               ],
                     *               "total": 16,
                     *               "soft": false,
                     *               "hand": 1,
                     *               "status": "playing"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "bets": [
                     *         {
                     *           "id": "bet_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": true,
                     *           "box": 1,
                     *           "behind": false,
                     *           "amount": 1000,
                     *           "staked": 1000,
                     *           "returned": 0,
                     *           "insurance": null,
                     *           "sideBets": [],
                     *           "hands": [
                     *             {
                     *               "hand": 1,
                     *               "stake": 1000,
                     *               "outcome": null,
                     *               "returned": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "decisions": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "kind": "play",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "box": 1,
                     *           "hand": 1,
                     *           "actions": [
                     *             "hit",
                     *             "stand",
                     *             "double",
                     *             "split"
                     *           ],
                     *           "deadline": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "balance": 99000,
                     *       "voidReason": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "events": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listRoundEvents: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All its events, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "seq": 1,
                     *           "at": "2026-01-31T18:00:00.000Z",
                     *           "type": "round_opened",
                     *           "rules": {
                     *             "decks": 6,
                     *             "dealing": "machine",
                     *             "penetration": 75,
                     *             "burn": "discard",
                     *             "playerCards": "face_up",
                     *             "holeCard": "peek",
                     *             "dealerBlackjackTakes": "all_bets",
                     *             "dealerHitsSoft17": false,
                     *             "blackjackPays": "3:2",
                     *             "insurance": "any",
                     *             "doubleOn": "any",
                     *             "doubleAfterSplit": false,
                     *             "maxHands": 4,
                     *             "resplitAces": false,
                     *             "hitSplitAces": false,
                     *             "surrender": "none",
                     *             "boxes": 7,
                     *             "maxBoxesPerPlayer": 3,
                     *             "maxBetsPerBox": 1,
                     *             "charlie": null,
                     *             "doubleForLess": false,
                     *             "splitBy": "value"
                     *           },
                     *           "minBet": 500,
                     *           "maxBet": 50000,
                     *           "betStep": 100,
                     *           "seating": "private",
                     *           "decisionSeconds": 30,
                     *           "sideBets": [
                     *             {
                     *               "kind": "pairs",
                     *               "minBet": 100,
                     *               "maxBet": 5000,
                     *               "pays": {
                     *                 "perfect": 25,
                     *                 "coloured": 12,
                     *                 "mixed": 6
                     *               }
                     *             }
                     *           ],
                     *           "bettingDeadline": "2026-01-31T18:00:00.000Z",
                     *           "engineVersion": 1
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["EventList"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    voidRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "Dealt during maintenance"
                 *     }
                 */
                "application/json": components["schemas"]["VoidRequest"];
            };
        };
        responses: {
            /** @description The void round. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "currency": "USD",
                     *       "currencyDecimals": 2,
                     *       "status": "playing",
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "finishedAt": null,
                     *       "bettingDeadline": null,
                     *       "lastSeq": 9,
                     *       "dealer": {
                     *         "cards": [
                     *           "9S",
                     *           null
                     *         ],
                     *         "total": 9,
                     *         "soft": false
                     *       },
                     *       "boxes": [
                     *         {
                     *           "box": 1,
                     *           "hands": [
                     *             {
                     *               "cards": [
                     *                 "8S",
                     *                 "8D"
                     *               ],
                     *               "total": 16,
                     *               "soft": false,
                     *               "hand": 1,
                     *               "status": "playing"
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "bets": [
                     *         {
                     *           "id": "bet_3rKx9QaV7mT2cLw8d",
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": true,
                     *           "box": 1,
                     *           "behind": false,
                     *           "amount": 1000,
                     *           "staked": 1000,
                     *           "returned": 0,
                     *           "insurance": null,
                     *           "sideBets": [],
                     *           "hands": [
                     *             {
                     *               "hand": 1,
                     *               "stake": 1000,
                     *               "outcome": null,
                     *               "returned": 0
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "decisions": [
                     *         {
                     *           "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *           "kind": "play",
                     *           "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *           "box": 1,
                     *           "hand": 1,
                     *           "actions": [
                     *             "hit",
                     *             "stand",
                     *             "double",
                     *             "split"
                     *           ],
                     *           "deadline": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "balance": 99000,
                     *       "voidReason": null,
                     *       "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *       "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "events": [],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Round"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_finished`: The round has ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_finished",
                     *       "title": "The round has ended",
                     *       "status": 409,
                     *       "detail": "The round has ended.",
                     *       "code": "round_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getShoe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its commitment, and once it is retired its seed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "sho_3rKx9QaV7mT2cLw8d",
                     *       "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *       "status": "retired",
                     *       "retiredReason": "machine",
                     *       "decks": 6,
                     *       "burn": "discard",
                     *       "commitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "clientSeeds": [
                     *         "k3v9-lucky"
                     *       ],
                     *       "cut": 50,
                     *       "serverSeed": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "stacked": false,
                     *       "stack": null,
                     *       "committedAt": "2026-01-31T18:00:00.000Z",
                     *       "retiredAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Shoe"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    streamSession: {
        parameters: {
            query?: {
                /** @description The session's `streamToken`, for a client that cannot send `Authorization`. */
                streamToken?: string;
                /** @description Resumes after this message. The `Last-Event-ID` header, if it is sent, goes first. */
                lastEventId?: string;
            };
            header?: {
                /** @description Resumes after this message. */
                "Last-Event-ID"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-sent events. The schema is that of one message's `data`, whose `type` is also the message's `event`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "snapshot",
                     *       "seats": [],
                     *       "round": null
                     *     }
                     */
                    "text/event-stream": components["schemas"]["StreamMessage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `session_ended`: The session has ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:session_ended",
                     *       "title": "The session has ended",
                     *       "status": 409,
                     *       "detail": "The session has ended.",
                     *       "code": "session_ended"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    erasePlayer: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "reason": "Asked for by the player, ticket 4471"
                 *     }
                 */
                "application/json": components["schemas"]["ErasureRequest"];
            };
        };
        responses: {
            /** @description What is left of the player. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "ply_3rKx9QaV7mT2cLw8d",
                     *       "externalId": "user-1815",
                     *       "displayName": "Ada",
                     *       "status": "active",
                     *       "excluded": false,
                     *       "excludedUntil": null,
                     *       "realityCheckSeconds": 1800,
                     *       "ownRealityCheckSeconds": 1800,
                     *       "operatorRealityCheckSeconds": 3600,
                     *       "erasedAt": null,
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Player"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `player_active`: The player is still active. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:player_active",
                     *       "title": "The player is still active",
                     *       "status": 409,
                     *       "detail": "The player is still active.",
                     *       "code": "player_active"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listFeedEvents: {
        parameters: {
            query?: {
                /** @description The last `nextAfter`, or an event's `id`. Without it the feed starts at its beginning, and with `latest` at its end. */
                after?: string;
                /** @description Only these types. Commas between them will do. */
                types?: ("round.finished" | "transfer.created" | "session.opened" | "table.changed" | "player.changed" | "adjustment.created")[];
                /** @description Only events from this time on. */
                since?: string;
                /** @description The most events to return. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next events. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "evt_000000000042_9f2c41d07be35a688c10f4a9",
                     *           "at": "2026-01-31T18:00:00.000Z",
                     *           "type": "round.finished",
                     *           "data": {
                     *             "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *             "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *             "currency": "USD",
                     *             "funding": "pitboss",
                     *             "status": "settled",
                     *             "bets": [
                     *               {
                     *                 "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *                 "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *                 "externalId": "user-4711",
                     *                 "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *                 "staked": 1000,
                     *                 "returned": 2000
                     *               }
                     *             ]
                     *           }
                     *         }
                     *       ],
                     *       "nextAfter": "evt_000000000042_9f2c41d07be35a688c10f4a9"
                     *     }
                     */
                    "application/json": components["schemas"]["FeedPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `cursor_lost`: The cursor is from a lost history. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:cursor_lost",
                     *       "title": "The cursor is from a lost history",
                     *       "status": 409,
                     *       "detail": "The cursor is from a lost history.",
                     *       "code": "cursor_lost"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `internal_error`: The server failed. */
            500: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:internal_error",
                     *       "title": "The server failed",
                     *       "status": 500,
                     *       "detail": "The server failed.",
                     *       "code": "internal_error"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listWebhooks: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Webhooks without their secrets, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "whk_3rKx9QaV7mT2cLw8d",
                     *           "url": "https://casino.example/pitboss/events",
                     *           "types": [
                     *             "round.finished"
                     *           ],
                     *           "status": "active",
                     *           "lagSeconds": 0,
                     *           "retrying": 0,
                     *           "abandoned": 0,
                     *           "failingSince": null,
                     *           "lastError": null,
                     *           "lastErrorAt": null,
                     *           "lastDeliveredAt": "2026-01-31T18:00:00.000Z",
                     *           "redelivery": {
                     *             "from": "2026-01-31T18:00:00.000Z",
                     *             "to": "2026-01-31T18:00:00.000Z"
                     *           },
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://casino.example/pitboss/events",
                 *       "types": [
                 *         "round.finished"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["NewWebhook"];
            };
        };
        responses: {
            /** @description The webhook, with its secret. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "whk_3rKx9QaV7mT2cLw8d",
                     *       "url": "https://casino.example/pitboss/events",
                     *       "types": [
                     *         "round.finished"
                     *       ],
                     *       "status": "active",
                     *       "lagSeconds": 0,
                     *       "retrying": 0,
                     *       "abandoned": 0,
                     *       "failingSince": null,
                     *       "lastError": null,
                     *       "lastErrorAt": null,
                     *       "lastDeliveredAt": "2026-01-31T18:00:00.000Z",
                     *       "redelivery": {
                     *         "from": "2026-01-31T18:00:00.000Z",
                     *         "to": "2026-01-31T18:00:00.000Z"
                     *       },
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZQ=="
                     *     }
                     */
                    "application/json": components["schemas"]["CreatedWebhook"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `too_many_webhooks`: Too many webhooks. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:too_many_webhooks",
                     *       "title": "Too many webhooks",
                     *       "status": 409,
                     *       "detail": "Too many webhooks.",
                     *       "code": "too_many_webhooks"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getWebhook: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The webhook, with its lag and its last error. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "whk_3rKx9QaV7mT2cLw8d",
                     *       "url": "https://casino.example/pitboss/events",
                     *       "types": [
                     *         "round.finished"
                     *       ],
                     *       "status": "active",
                     *       "lagSeconds": 0,
                     *       "retrying": 0,
                     *       "abandoned": 0,
                     *       "failingSince": null,
                     *       "lastError": null,
                     *       "lastErrorAt": null,
                     *       "lastDeliveredAt": "2026-01-31T18:00:00.000Z",
                     *       "redelivery": {
                     *         "from": "2026-01-31T18:00:00.000Z",
                     *         "to": "2026-01-31T18:00:00.000Z"
                     *       },
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    deleteWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It is gone. Calls that have begun may still arrive. */
            204: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    changeWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "url": "https://casino.example/pitboss/events"
                 *     }
                 */
                "application/json": components["schemas"]["WebhookChanges"];
            };
        };
        responses: {
            /** @description The webhook as it is now. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "whk_3rKx9QaV7mT2cLw8d",
                     *       "url": "https://casino.example/pitboss/events",
                     *       "types": [
                     *         "round.finished"
                     *       ],
                     *       "status": "active",
                     *       "lagSeconds": 0,
                     *       "retrying": 0,
                     *       "abandoned": 0,
                     *       "failingSince": null,
                     *       "lastError": null,
                     *       "lastErrorAt": null,
                     *       "lastDeliveredAt": "2026-01-31T18:00:00.000Z",
                     *       "redelivery": {
                     *         "from": "2026-01-31T18:00:00.000Z",
                     *         "to": "2026-01-31T18:00:00.000Z"
                     *       },
                     *       "createdAt": "2026-01-31T18:00:00.000Z",
                     *       "secret": "whsec_ZXhhbXBsZQ=="
                     *     }
                     */
                    "application/json": components["schemas"]["ChangedWebhook"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    testWebhook: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description How the call went, also if it failed. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "delivered": true,
                     *       "status": 200,
                     *       "error": null
                     *     }
                     */
                    "application/json": components["schemas"]["WebhookTest"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    redeliverEvents: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "from": "2026-01-31T18:00:00Z"
                 *     }
                 */
                "application/json": components["schemas"]["NewRedelivery"];
            };
        };
        responses: {
            /** @description The webhook. Its `redelivery` is null again once all is sent. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "whk_3rKx9QaV7mT2cLw8d",
                     *       "url": "https://casino.example/pitboss/events",
                     *       "types": [
                     *         "round.finished"
                     *       ],
                     *       "status": "active",
                     *       "lagSeconds": 0,
                     *       "retrying": 0,
                     *       "abandoned": 0,
                     *       "failingSince": null,
                     *       "lastError": null,
                     *       "lastErrorAt": null,
                     *       "lastDeliveredAt": "2026-01-31T18:00:00.000Z",
                     *       "redelivery": {
                     *         "from": "2026-01-31T18:00:00.000Z",
                     *         "to": "2026-01-31T18:00:00.000Z"
                     *       },
                     *       "createdAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Webhook"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    replayRound: {
        parameters: {
            query?: {
                /** @description Adds the round as it stood after each event. */
                steps?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The result of each check. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *       "verified": true,
                     *       "checks": [
                     *         {
                     *           "name": "shuffle",
                     *           "result": "passed",
                     *           "detail": "All 5 cards are those that the server's seed and 1 client seed put at their shoe positions."
                     *         }
                     *       ],
                     *       "steps": [
                     *         {
                     *           "event": {
                     *             "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *             "seq": 1,
                     *             "at": "2026-01-31T18:00:00.000Z",
                     *             "type": "round_opened",
                     *             "rules": {
                     *               "decks": 6,
                     *               "dealing": "machine",
                     *               "penetration": 75,
                     *               "burn": "discard",
                     *               "playerCards": "face_up",
                     *               "holeCard": "peek",
                     *               "dealerBlackjackTakes": "all_bets",
                     *               "dealerHitsSoft17": false,
                     *               "blackjackPays": "3:2",
                     *               "insurance": "any",
                     *               "doubleOn": "any",
                     *               "doubleAfterSplit": false,
                     *               "maxHands": 4,
                     *               "resplitAces": false,
                     *               "hitSplitAces": false,
                     *               "surrender": "none",
                     *               "boxes": 7,
                     *               "maxBoxesPerPlayer": 3,
                     *               "maxBetsPerBox": 1,
                     *               "charlie": null,
                     *               "doubleForLess": false,
                     *               "splitBy": "value"
                     *             },
                     *             "minBet": 500,
                     *             "maxBet": 50000,
                     *             "betStep": 100,
                     *             "seating": "private",
                     *             "decisionSeconds": 30,
                     *             "sideBets": [
                     *               {
                     *                 "kind": "pairs",
                     *                 "minBet": 100,
                     *                 "maxBet": 5000,
                     *                 "pays": {
                     *                   "perfect": 25,
                     *                   "coloured": 12,
                     *                   "mixed": 6
                     *                 }
                     *               }
                     *             ],
                     *             "bettingDeadline": "2026-01-31T18:00:00.000Z",
                     *             "engineVersion": 1
                     *           },
                     *           "round": {
                     *             "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *             "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *             "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *             "currency": "USD",
                     *             "currencyDecimals": 2,
                     *             "status": "playing",
                     *             "createdAt": "2026-01-31T18:00:00.000Z",
                     *             "finishedAt": null,
                     *             "bettingDeadline": null,
                     *             "lastSeq": 9,
                     *             "dealer": {
                     *               "cards": [
                     *                 "9S",
                     *                 null
                     *               ],
                     *               "total": 9,
                     *               "soft": false
                     *             },
                     *             "boxes": [
                     *               {
                     *                 "box": 1,
                     *                 "hands": [
                     *                   {
                     *                     "cards": [
                     *                       "8S",
                     *                       "8D"
                     *                     ],
                     *                     "total": 16,
                     *                     "soft": false,
                     *                     "hand": 1,
                     *                     "status": "playing"
                     *                   }
                     *                 ]
                     *               }
                     *             ],
                     *             "bets": [
                     *               {
                     *                 "id": "bet_3rKx9QaV7mT2cLw8d",
                     *                 "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *                 "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *                 "displayName": "Ada",
                     *                 "mine": true,
                     *                 "box": 1,
                     *                 "behind": false,
                     *                 "amount": 1000,
                     *                 "staked": 1000,
                     *                 "returned": 0,
                     *                 "insurance": null,
                     *                 "sideBets": [],
                     *                 "hands": [
                     *                   {
                     *                     "hand": 1,
                     *                     "stake": 1000,
                     *                     "outcome": null,
                     *                     "returned": 0
                     *                   }
                     *                 ]
                     *               }
                     *             ],
                     *             "decisions": [
                     *               {
                     *                 "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *                 "kind": "play",
                     *                 "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *                 "box": 1,
                     *                 "hand": 1,
                     *                 "actions": [
                     *                   "hit",
                     *                   "stand",
                     *                   "double",
                     *                   "split"
                     *                 ],
                     *                 "deadline": "2026-01-31T18:00:00.000Z"
                     *               }
                     *             ],
                     *             "balance": 99000,
                     *             "voidReason": null,
                     *             "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *             "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *             "events": [],
                     *             "warnings": []
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Replay"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_not_finished`: The round has not ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_not_finished",
                     *       "title": "The round has not ended",
                     *       "status": 409,
                     *       "detail": "The round has not ended.",
                     *       "code": "round_not_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getReceipt: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The round's signed record, its shoe's, and the proof that it is in the log. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "receipt",
                     *       "formatVersion": 1,
                     *       "round": {
                     *         "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *         "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *         "record": {
                     *           "type": "shoe_committed",
                     *           "formatVersion": 1
                     *         }
                     *       },
                     *       "shoeCommitted": {
                     *         "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *         "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *         "record": {
                     *           "type": "shoe_committed",
                     *           "formatVersion": 1
                     *         }
                     *       },
                     *       "shoeRetired": {
                     *         "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *         "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *         "record": {
                     *           "type": "shoe_committed",
                     *           "formatVersion": 1
                     *         }
                     *       },
                     *       "inclusion": {
                     *         "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *         "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *         "checkpoint": {
                     *           "type": "checkpoint",
                     *           "formatVersion": 1,
                     *           "operatorId": "opr_3rKx9QaV7mT2cLw8d",
                     *           "signingKeyId": "sig_3rKx9QaV7mT2cLw8d",
                     *           "at": "2026-01-31T18:00:00.000Z",
                     *           "size": 4096,
                     *           "rootHash": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *         },
                     *         "index": 120,
                     *         "path": [
                     *           "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *         ]
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Receipt"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_not_finished`: The round has not ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_not_finished",
                     *       "title": "The round has not ended",
                     *       "status": 409,
                     *       "detail": "The round has not ended.",
                     *       "code": "round_not_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRoundDetails: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its table, and all who placed a bet. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tableName": "Main floor",
                     *       "bettors": [
                     *         {
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": false,
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "externalId": "user-1815",
                     *           "balanceBefore": 100000,
                     *           "balanceAfter": 101000
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["RoundDetails"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_not_finished`: The round has not ended. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_not_finished",
                     *       "title": "The round has not ended",
                     *       "status": 409,
                     *       "detail": "The round has not ended.",
                     *       "code": "round_not_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    createRoundLink: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "expiresInSeconds": 86400
                 *     }
                 */
                "application/json": components["schemas"]["RoundLinkRequest"];
            };
        };
        responses: {
            /** @description The link. */
            201: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "url": "https://casino.example/replay#link=pbr_rnd_0Kx3Vb9aT7qLm2Zc4.Qm9v",
                     *       "expiresAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["RoundLink"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `round_not_finished`: The round has not ended. `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:round_not_finished",
                     *       "title": "The round has not ended",
                     *       "status": 409,
                     *       "detail": "The round has not ended.",
                     *       "code": "round_not_finished"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getLinkedRound: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The round, with its evidence. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tableName": "Main floor",
                     *       "bettors": [
                     *         {
                     *           "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *           "displayName": "Ada",
                     *           "mine": false,
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "externalId": "user-1815",
                     *           "balanceBefore": 100000,
                     *           "balanceAfter": 101000
                     *         }
                     *       ],
                     *       "round": {
                     *         "id": "rnd_3rKx9QaV7mT2cLw8d",
                     *         "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *         "shoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *         "currency": "USD",
                     *         "currencyDecimals": 2,
                     *         "status": "playing",
                     *         "createdAt": "2026-01-31T18:00:00.000Z",
                     *         "finishedAt": null,
                     *         "bettingDeadline": null,
                     *         "lastSeq": 9,
                     *         "dealer": {
                     *           "cards": [
                     *             "9S",
                     *             null
                     *           ],
                     *           "total": 9,
                     *           "soft": false
                     *         },
                     *         "boxes": [
                     *           {
                     *             "box": 1,
                     *             "hands": [
                     *               {
                     *                 "cards": [
                     *                   "8S",
                     *                   "8D"
                     *                 ],
                     *                 "total": 16,
                     *                 "soft": false,
                     *                 "hand": 1,
                     *                 "status": "playing"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "bets": [
                     *           {
                     *             "id": "bet_3rKx9QaV7mT2cLw8d",
                     *             "sessionId": "ses_3rKx9QaV7mT2cLw8d",
                     *             "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *             "displayName": "Ada",
                     *             "mine": true,
                     *             "box": 1,
                     *             "behind": false,
                     *             "amount": 1000,
                     *             "staked": 1000,
                     *             "returned": 0,
                     *             "insurance": null,
                     *             "sideBets": [],
                     *             "hands": [
                     *               {
                     *                 "hand": 1,
                     *                 "stake": 1000,
                     *                 "outcome": null,
                     *                 "returned": 0
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "decisions": [
                     *           {
                     *             "id": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *             "kind": "play",
                     *             "betId": "bet_3rKx9QaV7mT2cLw8d",
                     *             "box": 1,
                     *             "hand": 1,
                     *             "actions": [
                     *               "hit",
                     *               "stand",
                     *               "double",
                     *               "split"
                     *             ],
                     *             "deadline": "2026-01-31T18:00:00.000Z"
                     *           }
                     *         ],
                     *         "balance": 99000,
                     *         "voidReason": null,
                     *         "nextShoeId": "sho_3rKx9QaV7mT2cLw8d",
                     *         "nextShoeCommitment": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *         "events": [],
                     *         "warnings": []
                     *       },
                     *       "receipt": {
                     *         "type": "receipt",
                     *         "formatVersion": 1,
                     *         "round": {
                     *           "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "record": {
                     *             "type": "shoe_committed",
                     *             "formatVersion": 1
                     *           }
                     *         },
                     *         "shoeCommitted": {
                     *           "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "record": {
                     *             "type": "shoe_committed",
                     *             "formatVersion": 1
                     *           }
                     *         },
                     *         "shoeRetired": {
                     *           "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "record": {
                     *             "type": "shoe_committed",
                     *             "formatVersion": 1
                     *           }
                     *         },
                     *         "inclusion": {
                     *           "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "checkpoint": {
                     *             "type": "checkpoint",
                     *             "formatVersion": 1,
                     *             "operatorId": "opr_3rKx9QaV7mT2cLw8d",
                     *             "signingKeyId": "sig_3rKx9QaV7mT2cLw8d",
                     *             "at": "2026-01-31T18:00:00.000Z",
                     *             "size": 4096,
                     *             "rootHash": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *           },
                     *           "index": 120,
                     *           "path": [
                     *             "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *           ]
                     *         }
                     *       },
                     *       "signingKeys": [
                     *         {
                     *           "id": "sig_3rKx9QaV7mT2cLw8d",
                     *           "algorithm": "Ed25519",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "fingerprint": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "expiresAt": "2026-01-31T18:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["LinkedRound"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    listSigningKeys: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every key that has signed, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "data": [
                     *         {
                     *           "id": "sig_3rKx9QaV7mT2cLw8d",
                     *           "algorithm": "Ed25519",
                     *           "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "fingerprint": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *           "createdAt": "2026-01-31T18:00:00.000Z"
                     *         }
                     *       ],
                     *       "nextCursor": null
                     *     }
                     */
                    "application/json": components["schemas"]["SigningKeyPage"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getCheckpoint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description It covers all that had finished when the request came. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "signature": "5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a5be1c07a",
                     *       "publicKey": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20",
                     *       "checkpoint": {
                     *         "type": "checkpoint",
                     *         "formatVersion": 1,
                     *         "operatorId": "opr_3rKx9QaV7mT2cLw8d",
                     *         "signingKeyId": "sig_3rKx9QaV7mT2cLw8d",
                     *         "at": "2026-01-31T18:00:00.000Z",
                     *         "size": 4096,
                     *         "rootHash": "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["SignedCheckpoint"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getConsistencyProof: {
        parameters: {
            query: {
                /** @description The size of the older checkpoint. */
                from: number;
                /** @description The size of the newer one. Without it, the log's present size. */
                to?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The proof, for `pitboss verify --consistency`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "from": 120,
                     *       "to": 4096,
                     *       "path": [
                     *         "9f2c41d07be35a688c10f4a9e27d5b3361c8a0fe49d2b7753e08c6a1f5d94b20"
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ConsistencyProof"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportLog: {
        parameters: {
            query?: {
                /** @description The index of the first record. */
                from?: number;
                /** @description The index to stop before. Without it, all that had finished when the request came. */
                to?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One signed record a line, then a checkpoint. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {"index":0,"record":{"type":"key_changed",…},"signature":"5be1…","publicKey":"9f2c…"}
                     *     {"checkpoint":{"type":"checkpoint","size":1,…},"signature":"07ad…","publicKey":"9f2c…","from":0,"subtreesBefore":[]}
                     */
                    "application/x-ndjson": string;
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    reconcile: {
        parameters: {
            query?: {
                /** @description From this time on. A date alone is its midnight in UTC. */
                from?: string;
                /** @description Before this time. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The totals, and whatever disagrees. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "balanced": false,
                     *       "at": "2026-01-31T18:00:00.000Z",
                     *       "from": null,
                     *       "to": null,
                     *       "checked": {
                     *         "wallets": 1,
                     *         "entries": 8,
                     *         "rounds": 5,
                     *         "walletCalls": 0
                     *       },
                     *       "currencies": [
                     *         {
                     *           "currency": "USD",
                     *           "openingBalances": 0,
                     *           "deposits": 100000,
                     *           "withdrawals": 0,
                     *           "adjustments": 0,
                     *           "staked": 5000,
                     *           "returned": 3000,
                     *           "openStakes": 1000,
                     *           "balances": 98000,
                     *           "debited": 0,
                     *           "credited": 0
                     *         }
                     *       ],
                     *       "disagreementCount": 1,
                     *       "disagreements": [
                     *         {
                     *           "kind": "wallet",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "currency": "USD",
                     *           "entryId": "ent_1042",
                     *           "roundId": "rnd_3rKx9QaV7mT2cLw8d",
                     *           "transactionId": null,
                     *           "detail": "The wallet holds 99500, but its entries add up to 99000."
                     *         }
                     *       ],
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["Reconciliation"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportRoundsCsv: {
        parameters: {
            query?: {
                /** @description From this time on. A date alone is its midnight in UTC. */
                from?: string;
                /** @description Before this time. */
                to?: string;
                /** @description Writes names, external ids and references as `="007"`, which a spreadsheet keeps as text. Leave it out for a program. */
                keepText?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A row for each round that opened in the period. Its `staked` leaves out bets that were taken back, which are in `takenBack`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example roundId,tableId,tableName,tableVersion,shoeId,status,createdAt,finishedAt,currency,currencyDecimals,bets,staked,returned,voidReason,voidCause,takenBack,sideBetsStaked,sideBetsReturned */
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportCardsCsv: {
        parameters: {
            query?: {
                /** @description From this time on. A date alone is its midnight in UTC. */
                from?: string;
                /** @description Before this time. */
                to?: string;
                /** @description Writes names, external ids and references as `="007"`, which a spreadsheet keeps as text. Leave it out for a program. */
                keepText?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A row for each card of the rounds that opened in the period. `card` is empty while it lies face down. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example roundId,shoeId,order,at,to,box,hand,shoePosition,card */
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportLedgerCsv: {
        parameters: {
            query?: {
                /** @description From this time on. A date alone is its midnight in UTC. */
                from?: string;
                /** @description Before this time. */
                to?: string;
                /** @description Writes names, external ids and references as `="007"`, which a spreadsheet keeps as text. Leave it out for a program. */
                keepText?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A row for each entry of the period. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example entryId,at,playerId,externalId,type,currency,currencyDecimals,amount,balanceAfter,roundId,betId,transferId,reference,adjustmentId,adjustmentReason */
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRevenueReport: {
        parameters: {
            query?: {
                /** @description Rounds that finished at this time or later. A date alone is its start in the operator's time zone. */
                from?: string;
                /** @description Rounds that finished before this time, or this day. */
                to?: string;
                /** @description A row for each of these, and for each currency. Commas between them will do. */
                groupBy?: ("day" | "table" | "player")[];
                /** @description Only this table. */
                tableId?: string;
                /** @description Only this player's bets. */
                playerId?: string;
                /** @description The most rows to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Sums are exact, even past 2^53. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "operatorId": "opr_3rKx9QaV7mT2cLw8d",
                     *       "operatorName": "Grand Casino",
                     *       "timeZone": "Europe/Malta",
                     *       "from": null,
                     *       "to": null,
                     *       "at": "2026-01-31T18:00:00.000Z",
                     *       "data": [
                     *         {
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "day": "2026-01-31",
                     *           "playerId": "ply_3rKx9QaV7mT2cLw8d",
                     *           "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "rounds": 1200,
                     *           "voids": 1,
                     *           "staked": 1340000,
                     *           "returned": 1318500,
                     *           "revenue": 21500
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["RevenueReport"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    exportRevenueCsv: {
        parameters: {
            query?: {
                /** @description Rounds that finished at this time or later. A date alone is its start in the operator's time zone. */
                from?: string;
                /** @description Rounds that finished before this time, or this day. */
                to?: string;
                /** @description A row for each of these, and for each currency. Commas between them will do. */
                groupBy?: ("day" | "table" | "player")[];
                /** @description Only this table. */
                tableId?: string;
                /** @description Only this player's bets. */
                playerId?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every row of the report, each with its heading. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example currency,currencyDecimals,day,tableId,playerId,rounds,voids,staked,returned,revenue,operatorId,operatorName,timeZone,from,to,at */
                    "text/csv": string;
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyseRules: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "preset": "las-vegas",
                 *       "rules": {
                 *         "decks": 2
                 *       },
                 *       "sideBets": [
                 *         {
                 *           "kind": "pairs",
                 *           "pays": {
                 *             "mixed": 5
                 *           }
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["OddsQuestion"];
            };
        };
        responses: {
            /** @description The exact edge, and the strategy that it assumes. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "houseEdgePercent": 0.544565,
                     *       "rtpPercent": 99.455435,
                     *       "method": "combinatorial",
                     *       "assumptions": "Per initial bet, with the best play and no counting.",
                     *       "rules": {
                     *         "decks": 6,
                     *         "dealing": "machine",
                     *         "penetration": 75,
                     *         "burn": "discard",
                     *         "playerCards": "face_up",
                     *         "holeCard": "peek",
                     *         "dealerBlackjackTakes": "all_bets",
                     *         "dealerHitsSoft17": false,
                     *         "blackjackPays": "3:2",
                     *         "insurance": "any",
                     *         "doubleOn": "any",
                     *         "doubleAfterSplit": false,
                     *         "maxHands": 4,
                     *         "resplitAces": false,
                     *         "hitSplitAces": false,
                     *         "surrender": "none",
                     *         "boxes": 7,
                     *         "maxBoxesPerPlayer": 3,
                     *         "maxBetsPerBox": 1,
                     *         "charlie": null,
                     *         "doubleForLess": false,
                     *         "splitBy": "value"
                     *       },
                     *       "strategy": {
                     *         "upcards": [
                     *           "2"
                     *         ],
                     *         "hard": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "soft": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "pairs": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "exceptions": [
                     *           {
                     *             "hand": "T,2",
                     *             "upcard": "4",
                     *             "action": "hit"
                     *           }
                     *         ]
                     *       },
                     *       "sideBets": [
                     *         {
                     *           "kind": "pairs",
                     *           "houseEdgePercent": 6.109325,
                     *           "winChancePercent": 7.395498,
                     *           "standardDeviation": 3.89,
                     *           "lines": [
                     *             {
                     *               "line": "perfect",
                     *               "pays": 25,
                     *               "chancePercent": 1.607717,
                     *               "returnPercent": 41.800643
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Odds"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getTableOdds: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The odds of its present rules and side bets. A token reads only its own table's. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "houseEdgePercent": 0.544565,
                     *       "rtpPercent": 99.455435,
                     *       "method": "combinatorial",
                     *       "assumptions": "Per initial bet, with the best play and no counting.",
                     *       "rules": {
                     *         "decks": 6,
                     *         "dealing": "machine",
                     *         "penetration": 75,
                     *         "burn": "discard",
                     *         "playerCards": "face_up",
                     *         "holeCard": "peek",
                     *         "dealerBlackjackTakes": "all_bets",
                     *         "dealerHitsSoft17": false,
                     *         "blackjackPays": "3:2",
                     *         "insurance": "any",
                     *         "doubleOn": "any",
                     *         "doubleAfterSplit": false,
                     *         "maxHands": 4,
                     *         "resplitAces": false,
                     *         "hitSplitAces": false,
                     *         "surrender": "none",
                     *         "boxes": 7,
                     *         "maxBoxesPerPlayer": 3,
                     *         "maxBetsPerBox": 1,
                     *         "charlie": null,
                     *         "doubleForLess": false,
                     *         "splitBy": "value"
                     *       },
                     *       "strategy": {
                     *         "upcards": [
                     *           "2"
                     *         ],
                     *         "hard": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "soft": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "pairs": [
                     *           {
                     *             "hand": "A,7",
                     *             "plays": [
                     *               {
                     *                 "action": "double",
                     *                 "otherwise": "hit"
                     *               }
                     *             ]
                     *           }
                     *         ],
                     *         "exceptions": [
                     *           {
                     *             "hand": "T,2",
                     *             "upcard": "4",
                     *             "action": "hit"
                     *           }
                     *         ]
                     *       },
                     *       "sideBets": [
                     *         {
                     *           "kind": "pairs",
                     *           "houseEdgePercent": 6.109325,
                     *           "winChancePercent": 7.395498,
                     *           "standardDeviation": 3.89,
                     *           "lines": [
                     *             {
                     *               "line": "perfect",
                     *               "pays": 25,
                     *               "chancePercent": 1.607717,
                     *               "returnPercent": 41.800643
                     *             }
                     *           ]
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Odds"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    analyseHand: {
        parameters: {
            query?: never;
            header?: {
                /** @description Makes the request safe to repeat for at least 24 hours: a repeat gets the first answer, and changes nothing. Use a new one, such as a UUID, for each new request. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "preset": "las-vegas",
                 *       "rules": {
                 *         "decks": 2
                 *       },
                 *       "cards": [
                 *         "8S",
                 *         "8D"
                 *       ],
                 *       "upcard": "TH"
                 *     }
                 */
                "application/json": components["schemas"]["HandQuestion"];
            };
        };
        responses: {
            /** @description The best play, and the value of each legal one. */
            200: {
                headers: {
                    /** @description `true` when this is the stored answer to an earlier request. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "action": "split",
                     *       "expectedValues": {
                     *         "stand": -0.536853,
                     *         "hit": -0.535361,
                     *         "double": -1.070722,
                     *         "split": -0.474894,
                     *         "surrender": -0.5
                     *       },
                     *       "earlySurrender": {
                     *         "action": "surrender",
                     *         "expectedValues": {
                     *           "surrender": -0.5,
                     *           "decline": -0.515
                     *         }
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["HandOdds"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_timeout`: The request came too slowly. */
            408: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_timeout",
                     *       "title": "The request came too slowly",
                     *       "status": 408,
                     *       "detail": "The request came too slowly.",
                     *       "code": "request_timeout"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `request_in_flight`: The same request is still running. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:request_in_flight",
                     *       "title": "The same request is still running",
                     *       "status": 409,
                     *       "detail": "The same request is still running.",
                     *       "code": "request_in_flight"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `payload_too_large`: The body is too large. */
            413: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:payload_too_large",
                     *       "title": "The body is too large",
                     *       "status": 413,
                     *       "detail": "The body is too large.",
                     *       "code": "payload_too_large"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unsupported_media_type`: The body is not JSON. */
            415: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unsupported_media_type",
                     *       "title": "The body is not JSON",
                     *       "status": 415,
                     *       "detail": "The body is not JSON.",
                     *       "code": "unsupported_media_type"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `idempotency_key_reused`: The idempotency key belongs to another request. */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:idempotency_key_reused",
                     *       "title": "The idempotency key belongs to another request",
                     *       "status": 422,
                     *       "detail": "The idempotency key belongs to another request.",
                     *       "code": "idempotency_key_reused"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getHint: {
        parameters: {
            query?: {
                /** @description One of your open decisions. By default the first. */
                decisionId?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The best action, and the value of each legal one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "decisionId": "rnd_3rKx9QaV7mT2cLw8d-9",
                     *       "action": "hit",
                     *       "expectedValues": {
                     *         "hit": -0.5,
                     *         "stand": -0.5,
                     *         "double": -0.5,
                     *         "split": -0.5,
                     *         "surrender": -0.5,
                     *         "insure": -0.5,
                     *         "follow": -0.5,
                     *         "decline": -0.5
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["Hint"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `decision_closed`: The decision is not open. */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:decision_closed",
                     *       "title": "The decision is not open",
                     *       "status": 409,
                     *       "detail": "The decision is not open.",
                     *       "code": "decision_closed"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
    getRtpReport: {
        parameters: {
            query?: {
                /** @description The most entries to return. */
                limit?: number;
                /** @description The `nextCursor` of the page before. */
                cursor?: string;
                /** @description Only this table. */
                tableId?: string;
                /** @description Only rounds that finished at this time or later. */
                from?: string;
                /** @description Only rounds that finished before this time. */
                to?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A page of tables. Sums are exact, even past 2^53. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "operatorId": "opr_3rKx9QaV7mT2cLw8d",
                     *       "operatorName": "Grand Casino",
                     *       "timeZone": "Europe/Malta",
                     *       "from": null,
                     *       "to": null,
                     *       "at": "2026-01-31T18:00:00.000Z",
                     *       "data": [
                     *         {
                     *           "actualRtpPercent": 99.39,
                     *           "theoreticalRtpPercent": 99.455435,
                     *           "standardErrorPercent": 0.359,
                     *           "confidenceInterval": {
                     *             "confidencePercent": 99,
                     *             "lowPercent": 98.53,
                     *             "highPercent": 100.38,
                     *             "tooLittlePlay": false
                     *           },
                     *           "flagged": false,
                     *           "tableId": "tbl_3rKx9QaV7mT2cLw8d",
                     *           "name": "Main floor",
                     *           "currency": "USD",
                     *           "currencyDecimals": 2,
                     *           "mode": "live",
                     *           "rounds": 100000,
                     *           "wagered": 100000000,
                     *           "staked": 111800000,
                     *           "returned": 111190000,
                     *           "voids": 2,
                     *           "voidsByCause": {
                     *             "admin": 1,
                     *             "no_bets": 1,
                     *             "recovered": 0
                     *           },
                     *           "voidStaked": 2000,
                     *           "voidReturned": 2000,
                     *           "versions": [
                     *             {
                     *               "version": 1,
                     *               "rounds": 100000,
                     *               "wagered": 100000000,
                     *               "theoreticalRtpPercent": 99.455435
                     *             }
                     *           ],
                     *           "sideBets": [
                     *             {
                     *               "actualRtpPercent": 99.39,
                     *               "theoreticalRtpPercent": 99.455435,
                     *               "standardErrorPercent": 0.359,
                     *               "confidenceInterval": {
                     *                 "confidencePercent": 99,
                     *                 "lowPercent": 98.53,
                     *                 "highPercent": 100.38,
                     *                 "tooLittlePlay": false
                     *               },
                     *               "flagged": false,
                     *               "kind": "pairs",
                     *               "rounds": 20000,
                     *               "bets": 24000,
                     *               "wagered": 2400000,
                     *               "staked": 2400000,
                     *               "returned": 2385360,
                     *               "voidStaked": 100,
                     *               "voidReturned": 100,
                     *               "versions": [
                     *                 {
                     *                   "version": 1,
                     *                   "rounds": 100000,
                     *                   "wagered": 100000000,
                     *                   "theoreticalRtpPercent": 99.455435
                     *                 }
                     *               ]
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "nextCursor": null,
                     *       "note": "The theoretical return assumes the best play.",
                     *       "warnings": []
                     *     }
                     */
                    "application/json": components["schemas"]["RtpReport"];
                };
            };
            /** @description `invalid_request`: The request is not valid. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:invalid_request",
                     *       "title": "The request is not valid",
                     *       "status": 400,
                     *       "detail": "The request is not valid.",
                     *       "code": "invalid_request"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unauthenticated`: No valid credential. `token_superseded`: The token was replaced. */
            401: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unauthenticated",
                     *       "title": "No valid credential",
                     *       "status": 401,
                     *       "detail": "No valid credential.",
                     *       "code": "unauthenticated"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `forbidden`: Not allowed. */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:forbidden",
                     *       "title": "Not allowed",
                     *       "status": 403,
                     *       "detail": "Not allowed.",
                     *       "code": "forbidden"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not_found`: Not found. */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:not_found",
                     *       "title": "Not found",
                     *       "status": 404,
                     *       "detail": "Not found.",
                     *       "code": "not_found"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `rate_limited`: Too many requests. */
            429: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:rate_limited",
                     *       "title": "Too many requests",
                     *       "status": 429,
                     *       "detail": "Too many requests.",
                     *       "code": "rate_limited"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `unavailable`: The service is unavailable. */
            503: {
                headers: {
                    /** @description Seconds to wait. */
                    "Retry-After"?: number;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "urn:pitboss:problem:unavailable",
                     *       "title": "The service is unavailable",
                     *       "status": 503,
                     *       "detail": "The service is unavailable.",
                     *       "code": "unavailable"
                     *     }
                     */
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
        };
    };
}
