pdftx_room(scan USES layout LINKS ICU::uc)
