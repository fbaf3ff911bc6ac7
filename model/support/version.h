#ifndef AP_SUPPORT_VERSION_H
#define AP_SUPPORT_VERSION_H

#define AP_VERSION "0.2.8"

/* Raised when predictions change, so that older baselines are not compared with new figures. */
#define AP_MODEL_VERSION 10

#endif
