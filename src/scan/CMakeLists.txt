pdftx_room(scan USES base pdf layout LINKS ICU::uc)
