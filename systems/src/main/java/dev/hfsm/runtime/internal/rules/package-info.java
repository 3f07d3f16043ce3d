/** What happens to one entity: entering, exiting, requests, deliveries and deferred work. */
@NullMarked
package dev.hfsm.runtime.internal.rules;

import org.jspecify.annotations.NullMarked;
